package org.jeoul.similarity;

import java.util.Comparator;
import java.util.OptionalDouble;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** scikit-learn's {@code min_df}, {@code max_df} and {@code max_features}. */
record VocabularyLimits(Limit minDf, Limit maxDf, OptionalDouble maxFeatures, boolean binary) {

    /** As in Python, {@code 1} is one document and {@code 1.0} is all of them. */
    record Limit(double value, boolean share) {
        static final Limit ONE = new Limit(1, false);
        static final Limit ALL = new Limit(1, true);
        static final String ALLOWED = "a whole number of documents from 1, or a decimal share from 0.0 to 1.0";

        static @Nullable Limit parse(String text) {
            Options.Decimal number = Options.Decimal.parse(text);
            boolean share = !text.chars().allMatch(Character::isDigit);
            boolean legal = number != null && (share ? number.value() <= 1 : number.value() >= 1);
            return number != null && legal ? new Limit(number.value(), share) : null;
        }

        double documents(long total) {
            return share ? value * (double) total : value;
        }

        @Override
        public String toString() {
            return share ? Double.toString(value) : new Options.Decimal(value).toString();
        }
    }

    private record Feature(BytesRef term, long count) {}

    static VocabularyLimits read(Options options, boolean binary) {
        Limit min = options.value("min_df", Limit.ONE, Limit.ALLOWED, Limit::parse);
        Limit max = options.value("max_df", Limit.ALL, Limit.ALLOWED, Limit::parse);
        if (min.share == max.share && min.value > max.value) {
            throw new IllegalArgumentException("illegal min_df value: " + min + ", must not exceed max_df, " + max);
        }
        return new VocabularyLimits(
                min, max, options.optional("max_features", key -> options.count(key, -1, Integer.MAX_VALUE)), binary);
    }

    boolean limitsAnything() {
        return !minDf.equals(Limit.ONE) || !maxDf.equals(Limit.ALL) || maxFeatures.isPresent();
    }

    TfIdfWeighting.TermFilter filter(FieldStatistics statistics) {
        double min = minDf.documents(statistics.documents());
        double max = maxDf.documents(statistics.documents());
        TfIdfWeighting.TermFilter inRange = (term, docFreq) -> (double) docFreq >= min && (double) docFreq <= max;
        if (maxFeatures.isEmpty()) {
            return inRange;
        }
        // scikit-learn leaves ties at the cut to NumPy's unstable sort; here the earlier term stays.
        PriorityQueue<Feature> best = new PriorityQueue<>(
                Comparator.comparingLong(Feature::count).thenComparing(Feature::term, Comparator.reverseOrder()));
        statistics.vocabulary().forEach((term, docFreq, totalFreq) -> {
            if (inRange.keeps(term, docFreq)) {
                best.add(new Feature(BytesRef.deepCopyOf(term), binary ? docFreq : totalFreq));
                if (best.size() > maxFeatures.getAsDouble()) {
                    best.remove();
                }
            }
        });
        Set<BytesRef> kept = best.stream().map(Feature::term).collect(Collectors.toSet());
        return (term, docFreq) -> kept.contains(term);
    }
}
