package org.jeoul.experiments.corpus;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TableFile;
import org.jspecify.annotations.Nullable;

/**
 * Looks up values in a record or its metadata. Each is a JSON value: a {@link String}, {@link Number}, {@link Boolean},
 * {@link List}, {@link Map} or null.
 */
public final class Metadata {
    private static final Pattern SPACE = Pattern.compile("\\p{javaWhitespace}");

    private Metadata() {}

    /**
     * The values under a key, in any letter case, as text; null if there is no such key. Dots lead into objects, as in
     * {@code item.tags}, and an array stands for all its elements.
     */
    public static @Nullable List<String> strings(Map<String, ? extends @Nullable Object> record, String key) {
        Object found = find(record, TableFile.fold(key));
        return found == null
                ? null
                : flatten(found).stream().map(Metadata::text).toList();
    }

    /** What lies at a folded path: null if nothing does, and an empty list for JSON's null. */
    static @Nullable Object find(@Nullable Object value, String path) {
        if (value == null || path.isEmpty()) {
            return value == null ? List.of() : value;
        }
        if (value instanceof List<?> elements) {
            List<?> found = elements.stream()
                    .map(element -> find(element, path))
                    .filter(Objects::nonNull)
                    .toList();
            return found.isEmpty() && !elements.isEmpty() ? null : found;
        }
        if (value instanceof Map<?, ?> object) {
            for (Map.Entry<?, ?> entry : object.entrySet()) {
                String key = TableFile.fold(String.valueOf(entry.getKey()));
                Object found = path.equals(key) || path.startsWith(key + ".")
                        ? find(entry.getValue(), path.substring(Math.min(path.length(), key.length() + 1)))
                        : null;
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    /** The elements of an array, at any depth, or else the value itself; nothing for null. */
    static List<Object> flatten(@Nullable Object value) {
        if (value instanceof List<?> elements) {
            return elements.stream()
                    .flatMap(element -> flatten(element).stream())
                    .toList();
        }
        return value == null ? List.of() : List.of(value);
    }

    /** A value as text. An array's elements take a line each, or are tokens, whose own spaces become no-break ones. */
    static String join(@Nullable Object value, boolean tokens, String key, Place place) {
        if (value instanceof String text) {
            return text;
        }
        StringJoiner joined = new StringJoiner(tokens ? " " : "\n");
        for (Object element : flatten(value)) {
            if (element instanceof Map) {
                throw place.error("\"" + key + "\" is an object; name one of its keys, as in " + key + ".name");
            }
            joined.add(tokens ? SPACE.matcher(text(element)).replaceAll("\u00A0") : text(element));
        }
        return joined.toString();
    }

    /** BEIR, LangChain and others have an object named metadata. Its keys move up, unless one would clash. */
    static Map<String, @Nullable Object> lift(Map<String, @Nullable Object> record) {
        if (record.get("metadata") instanceof Map<?, ?> inner
                && Collections.disjoint(inner.keySet(), record.keySet())) {
            record.remove("metadata");
            inner.forEach((key, value) -> record.put(String.valueOf(key), value));
        }
        return Collections.unmodifiableMap(record);
    }

    /** pandas writes a column of whole numbers that has a gap as 12.0. */
    private static String text(Object value) {
        String text = value.toString();
        return value instanceof Number && text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }

    /** Roughly how many characters a value takes. */
    static long length(@Nullable Object value) {
        return switch (value) {
            case null -> 0;
            case String text -> text.length();
            case Collection<?> values ->
                values.stream().mapToLong(Metadata::length).sum();
            case Map<?, ?> object -> object.isEmpty() ? 0 : length(object.keySet()) + length(object.values());
            default -> Long.BYTES;
        };
    }
}
