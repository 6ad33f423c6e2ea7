package org.jeoul.similarity.compare;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.search.Explanation;
import org.jspecify.annotations.Nullable;

/** A node that joins its children without naming them: {@code sum of:}, {@code max of:} and their kin. */
record Combination(Kind kind, double tieBreaker) {
    enum Kind {
        SUM,
        PRODUCT,
        MAX,
        MIN,
        MEAN
    }

    private static final Pattern ENDING = Pattern.compile("(?:^|, )(sum|product|result|max|min|avg)"
            + "(?: plus (\\d++\\.\\d++(?:E-\\d++)?) times others)? of:?$"
            + "|^function score, score mode \\[(sum|multiply|max|min)\\]$");

    static @Nullable Combination of(Explanation node) {
        Matcher ending = ENDING.matcher(node.getDescription());
        if (!ending.find()) {
            return null;
        }
        Kind kind = switch (ending.group(1) != null ? ending.group(1) : ending.group(3)) {
            case "product", "multiply" -> Kind.PRODUCT;
            case "max" -> Kind.MAX;
            case "min" -> Kind.MIN;
            case "avg" -> Kind.MEAN;
            default -> Kind.SUM;
        };
        return new Combination(kind, ending.group(2) == null ? 0 : Double.parseDouble(ending.group(2)));
    }

    double apply(double[] values) {
        double sum = Arrays.stream(values).sum();
        double max = Arrays.stream(values).max().orElse(0);
        return switch (kind) {
            case SUM -> sum;
            case PRODUCT -> Arrays.stream(values).reduce(1, (x, y) -> x * y);
            case MAX -> max + tieBreaker * (sum - max);
            case MIN -> Arrays.stream(values).min().orElse(0);
            case MEAN -> sum / values.length;
        };
    }

    /** Returns the factor with which each child enters the result. */
    double[] shares(double[] values) {
        int largest = 0;
        int smallest = 0;
        for (int i = 0; i < values.length; i++) {
            largest = values[i] > values[largest] ? i : largest;
            smallest = values[i] < values[smallest] ? i : smallest;
        }
        double result = apply(values);
        double[] shares = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            shares[i] = switch (kind) {
                case SUM -> 1;
                case PRODUCT -> values[i] == 0 ? 1 : result / values[i];
                case MAX -> i == largest ? 1 : tieBreaker;
                case MIN -> i == smallest ? 1 : 0;
                case MEAN -> 1.0 / values.length;
            };
        }
        return shares;
    }
}
