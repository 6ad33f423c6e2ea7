package org.jeoul.experiments.corpus;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.lucene.util.ArrayUtil;
import org.jeoul.experiments.corpus.Columns.Column;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TableFile;
import org.jeoul.experiments.io.TextFile;
import org.jspecify.annotations.Nullable;

/** JSON objects one after another, as in JSON Lines, or in an array. */
final class JsonRecords {
    private static final String NOT_A_VECTOR = "a vector must be an array of finite numbers, such as [0.1, 0.2]";
    private static final int MAX_NESTING = 200;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_NESTING)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    /** Stands for an object or array, which is a fault only if its key turns out to be the one in use. */
    private static final Object STRUCTURE = new Object();

    private final TextFile file;
    private final Records records;
    private final Set<String> wanted;
    private final List<String> keys = new ArrayList<>();
    private final Map<String, Object> values = new HashMap<>();

    JsonRecords(TextFile file, Records records) {
        this.file = file;
        this.records = records;
        this.wanted = Set.copyOf(records.columns.allNames());
    }

    void read() throws IOException {
        Place unfinished = null;
        try (JsonParser json = JSON.createParser(file)) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.START_OBJECT) {
                    file.startRecord();
                    unfinished = new Place(file.path(), file.line());
                    readObject(json, unfinished);
                    unfinished = null;
                } else if (token != JsonToken.START_ARRAY && token != JsonToken.END_ARRAY) {
                    throw file.error("expected a JSON object such as {\"_id\": \"1\", \"text\": \"...\"}, but found "
                            + BadInputException.quote(json.getText()));
                }
            }
        } catch (JsonProcessingException e) {
            String cause = "not valid JSON: " + e.getOriginalMessage().replaceFirst("(?s) \\(start marker.*", "");
            throw unfinished != null ? unfinished.error(cause) : file.error(cause);
        }
    }

    private void readObject(JsonParser json, Place place) throws IOException {
        keys.clear();
        values.clear();
        float[] vector = null;
        for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
            keys.add(key);
            String name = wanted.contains(key) ? key : TableFile.fold(key);
            JsonToken token = json.nextToken();
            if (records.columns.vector().names().contains(name)) {
                vector = readVector(json, place::error);
            } else if (wanted.contains(name) && values.put(name, value(json, token)) != null) {
                throw place.error("the key \"" + name + "\" comes twice");
            } else {
                json.skipChildren();
            }
        }
        records.add(column -> get(column, place), vector, place);
    }

    private static Object value(JsonParser json, JsonToken token) throws IOException {
        return switch (token) {
            case START_ARRAY, START_OBJECT -> STRUCTURE;
            case VALUE_NULL -> "";
            // pandas writes a missing value as NaN, and a column of whole numbers that has one as 12.0.
            case VALUE_NUMBER_FLOAT -> json.isNaN() ? "" : json.getText().replaceFirst("\\.0$", "");
            default -> json.getText();
        };
    }

    private @Nullable String get(Column column, Place place) {
        for (String name : column.names()) {
            Object value = values.get(name);
            if (value instanceof String text) {
                return text;
            }
            if (value != null) {
                throw place.error("\"" + name + "\" must be a string or a number, not an array or object");
            }
        }
        if (column.required()) {
            throw place.error(records.columns.missing(column, keys));
        }
        return null;
    }

    /** Reads a vector that is written as JSON inside other text. */
    static float @Nullable [] parseVector(String cell, Function<String, BadInputException> error) throws IOException {
        try (JsonParser json = JSON.createParser(cell)) {
            return json.nextToken() == null ? null : readVector(json, error);
        } catch (JsonProcessingException e) {
            throw error.apply(NOT_A_VECTOR);
        }
    }

    private static float @Nullable [] readVector(JsonParser json, Function<String, BadInputException> error)
            throws IOException {
        if (json.currentToken() == JsonToken.VALUE_NULL) {
            return null;
        }
        if (json.currentToken() != JsonToken.START_ARRAY) {
            throw error.apply(NOT_A_VECTOR);
        }
        float[] vector = new float[0];
        int length = 0;
        while (json.nextToken() != JsonToken.END_ARRAY) {
            if (!json.currentToken().isNumeric() || !Float.isFinite(json.getFloatValue())) {
                throw error.apply(NOT_A_VECTOR);
            }
            vector = ArrayUtil.grow(vector, length + 1);
            vector[length++] = json.getFloatValue();
        }
        return length == 0 ? null : ArrayUtil.copyOfSubArray(vector, 0, length);
    }
}
