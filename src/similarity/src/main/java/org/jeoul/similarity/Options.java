package org.jeoul.similarity;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads a model's options from text. A model asks for each key that it knows, with its default and its range; what
 * is asked for becomes the model's canonical form, and what is left over is an error.
 */
final class Options {
    private final String model;
    private final Map<String, String> given;
    private final Map<String, String> all = new LinkedHashMap<>();
    private final Map<String, String> changed = new LinkedHashMap<>();

    Options(String model, Map<String, String> given) {
        this.model = model;
        this.given = given;
    }

    String model() {
        return model;
    }

    boolean has(String key) {
        return given.containsKey(key);
    }

    /** Reads a value whose {@code toString()} is canonical. The parser returns null for illegal text. */
    <T> T value(String key, T fallback, String allowed, Function<String, @Nullable T> parser) {
        String text = given.get(key);
        T value = text == null ? fallback : parser.apply(text.strip());
        if (value == null) {
            throw new IllegalArgumentException(
                    "illegal " + key + " value for " + model + ": '" + text + "', must be " + allowed);
        }
        all.put(key, value.toString());
        if (!value.equals(fallback)) {
            changed.put(key, value.toString());
        }
        return value;
    }

    /** Reads one of the choices; the first is the default. */
    <T> T choice(String key, List<T> choices) {
        String allowed = choices.stream().map(String::valueOf).collect(Collectors.joining(", ", "one of ", ""));
        return value(key, choices.get(0), allowed, text -> {
            for (T choice : choices) {
                if (text.equalsIgnoreCase(String.valueOf(choice))) {
                    return choice;
                }
            }
            return null;
        });
    }

    boolean flag(String key, boolean fallback) {
        return choice(key, List.of(fallback, !fallback));
    }

    double number(String key, double fallback, int max) {
        return decimal(key, fallback, "a number from 0 to " + max, value -> value <= max);
    }

    /** Reads a number that may be absent, or {@code none}. The reader's default must be no legal value. */
    OptionalDouble optional(String key, ToDoubleFunction<String> reader) {
        if (has(key) && !"none".equalsIgnoreCase(given.get(key))) {
            return OptionalDouble.of(reader.applyAsDouble(key));
        }
        all.put(key, "none");
        return OptionalDouble.empty();
    }

    int count(String key, int fallback, int max) {
        return (int) decimal(
                key,
                fallback,
                "a whole number from 1 to " + max,
                value -> value >= 1 && value <= max && value % 1 == 0);
    }

    private double decimal(String key, double fallback, String allowed, DoublePredicate legal) {
        return value(key, new Decimal(fallback), allowed, text -> {
                    Decimal parsed = Decimal.parse(text);
                    return parsed != null && legal.test(parsed.value) ? parsed : null;
                })
                .value;
    }

    /** Every option with its value, defaults included. */
    Map<String, String> all() {
        return Collections.unmodifiableMap(all);
    }

    /** The options that differ from their defaults. */
    Map<String, String> changed() {
        return Collections.unmodifiableMap(changed);
    }

    void refuseUnknownKeys() {
        for (String key : given.keySet()) {
            if (!all.containsKey(key)) {
                throw new IllegalArgumentException("unknown key for " + model + ": '" + key + "', must be one of "
                        + String.join(", ", all.keySet()));
            }
        }
    }

    /** A finite number, not negative, that prints without an exponent or trailing zeros. */
    record Decimal(double value) {
        private static final Pattern SYNTAX = Pattern.compile("\\+?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d{1,3})?");

        static @Nullable Decimal parse(String text) {
            double value = SYNTAX.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
            return Double.isFinite(value) ? new Decimal(value) : null;
        }

        @Override
        public String toString() {
            return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
        }
    }
}
