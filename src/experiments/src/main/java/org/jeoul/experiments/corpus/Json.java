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
import java.util.function.Function;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jspecify.annotations.Nullable;

/** Reads JSON as the plain values of {@link Metadata}, and forgives what Python and editors add to it. */
final class Json {
    private static final int MAX_NESTING = 200;
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_NESTING)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private Json() {}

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

    @SuppressWarnings("unchecked") // as object(JsonParser) made it
    static Map<String, @Nullable Object> object(String text, Place place) throws IOException {
        try {
            if (parse(text) instanceof Map<?, ?> object) {
                return (Map<String, @Nullable Object>) object;
            }
            throw place.error("expected a JSON object, but found " + BadInputException.quote(text));
        } catch (JsonProcessingException e) {
            throw place.error(cause(e));
        }
    }

    /** A cell of a table: an array if it is written as one, in JSON or as Python prints a list, and else its text. */
    static @Nullable Object cell(String text) throws IOException {
        try {
            return text.startsWith("[") && text.endsWith("]") ? parse(text) : text;
        } catch (JsonProcessingException e) {
            return text;
        }
    }

    /** The numbers of an array; null if it is empty or missing. */
    static float @Nullable [] vector(@Nullable Object value, Function<String, BadInputException> error)
            throws IOException {
        Object array = value instanceof String text ? (text.isBlank() ? null : cell(text.strip())) : value;
        List<?> numbers = array instanceof List<?> list ? list : array == null ? List.of() : List.of("not an array");
        float[] vector = new float[numbers.size()];
        for (int i = 0; i < vector.length; i++) {
            vector[i] = numbers.get(i) instanceof Number number ? number.floatValue() : Float.NaN;
            if (!Float.isFinite(vector[i])) {
                throw error.apply("a vector must be an array of finite numbers, such as [0.1, 0.2]");
            }
        }
        return vector.length == 0 ? null : vector;
    }

    static String cause(JsonProcessingException fault) {
        return "not valid JSON: " + fault.getOriginalMessage().replaceFirst("(?s) \\(start marker.*", "");
    }

    private static @Nullable Object parse(String text) throws IOException {
        try (JsonParser json = FACTORY.createParser(text)) {
            Object value = json.nextToken() == null ? null : value(json);
            if (json.nextToken() != null) {
                throw new JsonParseException(json, "more follows the end of the value");
            }
            return value;
        }
    }
}
