package org.jeoul.search;

import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jeoul.search.exact.FieldGroup;

/**
 * One of several fields that a token is searched in.
 *
 * @param weight under {@code bm25}, the factor for the field's counts (BM25F); otherwise for its score
 * @param b the field's own length normalisation under {@code bm25}, if it differs from the model's
 */
public record WeightedField(String name, float weight, OptionalDouble b) {
    private static final int MAX_WEIGHT = 1_000_000;
    private static final Pattern SYNTAX = Pattern.compile("([^^]+?)(?:\\^([^:]*))?(?::b=(.*))?");

    /** Checks the ranges. */
    public WeightedField {
        if (!(weight > 0 && weight <= MAX_WEIGHT)) {
            throw new IllegalArgumentException(
                    "illegal weight for field " + name + ": " + weight + ", must be above 0 and at most " + MAX_WEIGHT);
        }
        if (!(b.orElse(0) >= 0 && b.orElse(0) <= 1)) {
            throw new IllegalArgumentException(
                    "illegal b value for field " + name + ": " + b.orElse(0) + ", must be from 0 to 1");
        }
    }

    /** A field with the model's b. */
    public WeightedField(String name, float weight) {
        this(name, weight, OptionalDouble.empty());
    }

    /** Reads a list such as {@code title^2:b=0.5,text}. */
    public static List<WeightedField> parseList(String text) {
        List<WeightedField> fields =
                Stream.of(text.split(",", -1)).map(WeightedField::parse).toList();
        checkList(fields);
        return fields;
    }

    static void checkList(List<WeightedField> fields) {
        if (fields.isEmpty()
                || fields.stream().map(WeightedField::name).distinct().count() < fields.size()) {
            throw new IllegalArgumentException("illegal fields: " + fields + ", must name one or more, each once");
        }
    }

    private static WeightedField parse(String text) {
        String problem = "illegal field: '" + text + "', must be name, name^weight or name^weight:b=number";
        Matcher parts = SYNTAX.matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException(problem);
        }
        try {
            return new WeightedField(
                    parts.group(1).strip(),
                    parts.group(2) == null ? 1 : Float.parseFloat(parts.group(2)),
                    parts.group(3) == null
                            ? OptionalDouble.empty()
                            : OptionalDouble.of(Double.parseDouble(parts.group(3))));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(problem, e);
        }
    }

    FieldGroup.Member toMember() {
        return new FieldGroup.Member(name, weight, b);
    }

    @Override
    public String toString() {
        return toMember().toString();
    }
}
