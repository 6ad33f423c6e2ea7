package org.jeoul.experiments.index;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jeoul.experiments.io.BadInputException;

/**
 * Conditions on a document's metadata, all of which a hit must meet. A filter changes no keyword score.
 *
 * <pre>{@code
 * Filter filter = Filter.of("team", "legal", "sales").and(Filter.of("item.year", "2024"));
 * }</pre>
 */
public record Filter(List<Condition> conditions) {
    /** Lets every document through. */
    public static final Filter NONE = new Filter(List.of());

    /** The most conditions in a filter. Each may have any number of values. */
    public static final int MAX_CONDITIONS = 100;

    /**
     * Met if the key has one of the values, or an array that holds one. Dots in the key lead into objects. Text must be
     * equal in every character, while numbers are compared by their value.
     */
    public record Condition(String key, List<String> values) {
        public Condition {
            values = List.copyOf(values);
        }
    }

    public Filter {
        if (conditions.size() > MAX_CONDITIONS) {
            throw new BadInputException("a filter has " + conditions.size() + " keys; the limit is " + MAX_CONDITIONS);
        }
        conditions = List.copyOf(conditions);
    }

    /** The documents whose key has any of these values. */
    public static Filter of(String key, String... values) {
        return new Filter(List.of(new Condition(key, List.of(values))));
    }

    /** Reads conditions that are written as {@code key=value}. Of the values given for one key, any will do. */
    public static Filter parse(Collection<String> pairs) {
        Map<String, List<String>> values = new LinkedHashMap<>();
        for (String pair : pairs) {
            int equals = pair.indexOf('=');
            if (equals < 1) {
                throw new BadInputException("a filter is written key=value, not " + BadInputException.quote(pair));
            }
            values.computeIfAbsent(pair.substring(0, equals), key -> new ArrayList<>())
                    .add(pair.substring(equals + 1));
        }
        List<Condition> conditions = new ArrayList<>();
        values.forEach((key, allowed) -> conditions.add(new Condition(key, allowed)));
        return new Filter(conditions);
    }

    /** Reads a JSON object such as {@code {"team": ["legal", "sales"], "item": {"year": 2024}}}. */
    public static Filter of(Map<?, ?> object) {
        List<Condition> conditions = new ArrayList<>();
        addConditions("", object, conditions);
        return new Filter(conditions);
    }

    private static void addConditions(String path, Map<?, ?> object, List<Condition> conditions) {
        object.forEach((name, value) -> {
            String key = path + name;
            if (value instanceof Map<?, ?> nested && !nested.isEmpty()) {
                addConditions(key + ".", nested, conditions);
                return;
            }
            List<String> values = new ArrayList<>();
            for (Object one : value instanceof Collection<?> any ? any : Collections.singleton(value)) {
                if (!(one instanceof String || one instanceof Number || one instanceof Boolean)) {
                    throw new BadInputException("the filter's key " + BadInputException.quote(key)
                            + " needs a text, a number, true or false, or an array of those");
                }
                values.add(one.toString());
            }
            conditions.add(new Condition(key, values));
        });
    }

    /** The documents that pass both filters. */
    public Filter and(Filter other) {
        return new Filter(
                Stream.concat(conditions.stream(), other.conditions.stream()).toList());
    }
}
