package org.jeoul.experiments.verify;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jeoul.experiments.io.BadInputException;
import org.jspecify.annotations.Nullable;

/** A value of a JSON or YAML file, with its line. A number stays text, because its trailing zeros count. */
record Item(
        Path file,
        long line,
        @Nullable String scalar,
        @Nullable List<Item> list,
        @Nullable Map<String, Item> map) {

    BadInputException error(String cause) {
        return new BadInputException(file, line, cause);
    }

    /** Returns the value under a key, or null if this is no mapping or lacks the key. */
    @Nullable
    Item get(String key) {
        return map == null ? null : map.get(key);
    }

    /** Returns the text under a key, or an empty string. */
    String textOf(String key) {
        Item item = get(key);
        return item == null || item.scalar == null ? "" : item.scalar;
    }

    /** Whether nothing at all stands here. */
    boolean isBlank() {
        return list == null && map == null && (scalar == null || scalar.isEmpty());
    }

    /** Returns this scalar with its Hangul composed, as analyzers expect it. */
    String text(String what) {
        if (scalar == null) {
            String advice = list == null && map == null ? "" : "; put it in quotes if it has brackets or a colon";
            throw error(what + " must be text or a number" + advice);
        }
        return Normalizer.normalize(scalar, Normalizer.Form.NFC);
    }

    /** Reads this scalar, and blames its line for an IllegalArgumentException. */
    <T> T parse(String what, Function<String, T> parser) {
        try {
            return parser.apply(text(what));
        } catch (IllegalArgumentException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    List<Item> items(String what) {
        if (list == null) {
            throw error(what + " must be a list");
        }
        return list;
    }

    Map<String, Item> entries(String what) {
        if (map == null) {
            throw error(what + " must consist of keys and values, written as key: value");
        }
        return map;
    }
}
