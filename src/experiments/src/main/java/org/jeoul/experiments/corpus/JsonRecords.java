package org.jeoul.experiments.corpus;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TextFile;
import org.jspecify.annotations.Nullable;

/** JSON objects one after another, as in JSON Lines, or in an array. What Python and editors add is forgiven. */
final class JsonRecords {
    private static final int MAX_NESTING = 200;
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_NESTING)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private JsonRecords() {}

    static void read(TextFile file, Records records) throws IOException {
        Place unfinished = null;
        try (JsonParser json = FACTORY.createParser(file)) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.START_OBJECT) {
                    file.startRecord();
                    unfinished = file.place();
                    records.add(Exports.unwrap(object(json), unfinished), unfinished);
                    unfinished = null;
                } else if (token != JsonToken.START_ARRAY && token != JsonToken.END_ARRAY) {
                    throw file.error("expected a JSON object such as {\"_id\": \"1\", \"text\": \"...\"}, but found "
                            + BadInputException.quote(json.getText()));
                }
            }
        } catch (JsonProcessingException e) {
            throw unfinished != null ? unfinished.error(cause(e)) : file.error(cause(e));
        }
    }

    /** Reads the object that the parser has just entered. */
    static Map<String, @Nullable Object> object(JsonParser json) throws IOException {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
            if (object.containsKey(key)) {
                throw new JsonParseException(json, "the key " + BadInputException.quote(key) + " comes twice");
            }
            json.nextToken();
            object.put(key, value(json));
        }
        return object;
    }

    /** Reads the value at the parser's token. A number keeps its digits, and NaN, pandas' missing value, is null. */
    static @Nullable Object value(JsonParser json) throws IOException {
        return switch (json.currentToken()) {
            case START_OBJECT -> object(json);
            case START_ARRAY -> {
                List<@Nullable Object> array = new ArrayList<>();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    array.add(value(json));
                }
                yield array;
            }
            case VALUE_NULL -> null;
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> json.isNaN() ? null : json.getNumberValueExact();
            default -> json.getText();
        };
    }

    static String cause(JsonProcessingException fault) {
        return "not valid JSON: " + fault.getOriginalMessage().replaceFirst("(?s) \\(start marker.*", "");
    }
}
