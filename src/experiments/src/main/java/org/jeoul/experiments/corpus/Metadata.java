package org.jeoul.experiments.corpus;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jeoul.experiments.io.TableFile;
import org.jspecify.annotations.Nullable;

/**
 * Looks up values in a record or its metadata. Each is a JSON value: a {@link String}, {@link Number}, {@link Boolean},
 * {@link List}, {@link Map} or null.
 */
public final class Metadata {
    private Metadata() {}

    /**
     * The values under a key, in any letter case, as text; null if there is no such key. Dots lead into objects, as in
     * {@code item.tags}, and an array stands for all its elements.
     */
    public static @Nullable List<String> strings(Map<String, ? extends @Nullable Object> record, String key) {
        List<Object> found = find(record, key);
        return found == null ? null : found.stream().map(Metadata::text).toList();
    }

    /** As {@link #strings}, but the values as they are. */
    static @Nullable List<Object> find(Map<String, ? extends @Nullable Object> record, String key) {
        List<Object> found = new ArrayList<>();
        return collect(record, TableFile.fold(key), found) ? found : null;
    }

    /** The elements of an array, at any depth, or else the value itself; nothing for null. */
    static List<Object> flatten(@Nullable Object value) {
        List<Object> found = new ArrayList<>();
        collect(value, "", found);
        return found;
    }

    /** pandas writes a column of whole numbers that has a gap as 12.0. */
    static String text(Object value) {
        String text = value.toString();
        return value instanceof Number && text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }

    /** Roughly how many characters a value takes. */
    static long length(@Nullable Object value) {
        return switch (value) {
            case null -> 0;
            case String text -> text.length();
            case Collection<?> values -> values.stream().mapToLong(Metadata::length).sum();
            case Map<?, ?> object -> object.isEmpty() ? 0 : length(object.keySet()) + length(object.values());
            default -> Long.BYTES;
        };
    }

    private static boolean collect(@Nullable Object value, String path, List<Object> found) {
        boolean present = path.isEmpty() || value == null;
        if (value instanceof List<?> elements) {
            present |= elements.isEmpty();
            for (Object element : elements) {
                present |= collect(element, path, found);
            }
        } else if (value != null && path.isEmpty()) {
            found.add(value);
        } else if (value instanceof Map<?, ?> object) {
            for (Map.Entry<?, ?> entry : object.entrySet()) {
                String key = TableFile.fold(String.valueOf(entry.getKey()));
                if (path.equals(key) || path.startsWith(key + ".")) {
                    present |= collect(entry.getValue(), path.substring(Math.min(path.length(), key.length() + 1)), found);
                }
            }
        }
        return present;
    }
}
