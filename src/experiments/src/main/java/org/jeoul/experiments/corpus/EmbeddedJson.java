package org.jeoul.experiments.corpus;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.util.Map;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jspecify.annotations.Nullable;

/** JSON within other text: a line, a cell of a table, or a string of other JSON. */
final class EmbeddedJson {
    private EmbeddedJson() {}

    @SuppressWarnings("unchecked") // as JsonRecords made it
    static Map<String, @Nullable Object> object(String text, Place place) throws IOException {
        try {
            if (parse(text) instanceof Map<?, ?> object) {
                return (Map<String, @Nullable Object>) object;
            }
            throw place.error("expected a JSON object, but found " + BadInputException.quote(text));
        } catch (JsonProcessingException e) {
            throw place.error(JsonRecords.cause(e));
        }
    }

    /** An array if the text is written as one, in JSON or as Python prints a list, and else the text. */
    static @Nullable Object arrayOrText(String text) throws IOException {
        try {
            return text.startsWith("[") && text.endsWith("]") ? parse(text) : text;
        } catch (JsonProcessingException e) {
            return text;
        }
    }

    private static @Nullable Object parse(String text) throws IOException {
        try (JsonParser json = JsonRecords.FACTORY.createParser(text)) {
            Object value = json.nextToken() == null ? null : JsonRecords.value(json);
            if (json.nextToken() != null) {
                throw new JsonParseException(json, "more follows the end of the value");
            }
            return value;
        }
    }
}
