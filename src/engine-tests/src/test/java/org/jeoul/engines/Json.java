package org.jeoul.engines;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** JSON that is short to write in Java. */
final class Json {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();

    private Json() {}

    /** Parses JSON with bare keys and single quotes, after putting the next value in place of each {@code ?}. */
    static JsonNode json(String template, Object... values) {
        Iterator<Object> next = List.of(values).iterator();
        return parse(Pattern.compile("\\?")
                .matcher(template)
                .replaceAll(mark ->
                        Matcher.quoteReplacement(MAPPER.valueToTree(next.next()).toString())));
    }

    static JsonNode parse(String text) {
        try {
            return MAPPER.readTree(text);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static JsonNode match(String field, String text) {
        return json("{match: {?: ?}}", field, text);
    }

    static JsonNode jeoulMatch(String field, String text) {
        return json("{jeoul_match: {field: ?, query: ?}}", field, text);
    }
}
