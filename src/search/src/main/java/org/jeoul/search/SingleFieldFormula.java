package org.jeoul.search;

import java.io.IOException;
import java.lang.ref.WeakReference;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.util.SmallFloat;
import org.jeoul.similarity.Basis;
import org.jeoul.similarity.Nodes;
import org.jeoul.similarity.Norms;
import org.jeoul.similarity.Weighting;
import org.jspecify.annotations.Nullable;

/** The formula of one field. */
final class SingleFieldFormula extends LeafFormula {
    private final @Nullable Figures basis;
    private final @Nullable Figures divisors;
    private final boolean exact;
    private final double @Nullable [] vectorLengths;
    /** The last comparison of vector lengths, which every query of this state of the index asks for again. */
    private volatile @Nullable Comparison comparison;

    private record Comparison(WeakReference<LeafFormula> earlier, Drift drift) {}

    private SingleFieldFormula(
            Weighting weighting,
            @Nullable Figures basis,
            @Nullable Figures divisors,
            boolean exact,
            double @Nullable [] vectorLengths) {
        super(weighting);
        this.basis = basis;
        this.divisors = divisors;
        this.exact = exact;
        this.vectorLengths = vectorLengths;
    }

    /** Reads what the weighting needs, with lengths of the given kind. */
    static SingleFieldFormula of(Weighting weighting, SegmentField segment, SegmentField.Figure length)
            throws IOException {
        Figures basis = switch (weighting.basis()) {
            case NONE -> null;
            case LENGTH, MEAN_FREQUENCY -> segment.get(length);
            case MAX_FREQUENCY -> segment.get(SegmentField.Figure.MAX_FREQUENCY);
        };
        Figures divisors =
                weighting.basis() == Basis.MEAN_FREQUENCY ? segment.get(SegmentField.Figure.DISTINCT_TERMS) : null;
        boolean exact = length == SegmentField.Figure.LENGTH
                || (length == SegmentField.Figure.STORED_LENGTH && segment.hasWideNorms());
        return new SingleFieldFormula(weighting, basis, divisors, exact, null);
    }

    /** Adds each document's vector length, which is infinite for a deleted one. */
    SingleFieldFormula normalisedBy(double[] lengths) {
        return new SingleFieldFormula(weighting, basis, divisors, exact, lengths);
    }

    @Override
    double frequency(Frequencies counts, int slot, int doc) {
        // Lucene's scorers pass a count as a float, and both paths must give the same bits.
        return (float) counts.get(slot);
    }

    @Override
    Explanation explainFrequency(Frequencies counts, int slot, int doc) {
        return Nodes.frequency(frequency(counts, slot, doc));
    }

    @Override
    double basis(int doc) {
        if (basis == null) {
            return 1;
        }
        return divisors == null ? basis.get(doc) : (double) basis.get(doc) / divisors.get(doc);
    }

    @Override
    Explanation explainBasis(int doc) {
        return exact ? weighting.basis().explain(basis(doc)) : Norms.explain(SmallFloat.intToByte4((int) basis(doc)));
    }

    @Override
    double vectorLength(int doc) {
        return vectorLengths == null ? 1 : vectorLengths[doc];
    }

    @Override
    Drift driftFrom(LeafFormula earlier) {
        if (vectorLengths == null) {
            return Drift.NONE.including(weighting.meanLength() / earlier.weighting.meanLength());
        }
        Comparison known = comparison;
        if (known == null || !earlier.equals(known.earlier.get())) {
            known = new Comparison(new WeakReference<>(earlier), compare(vectorLengths, earlier));
            comparison = known;
        }
        return known.drift;
    }

    private static Drift compare(double[] vectorLengths, LeafFormula earlier) {
        double low = 1;
        double high = 1;
        for (int doc = 0; doc < vectorLengths.length; doc++) {
            if (Double.isFinite(vectorLengths[doc])) {
                double ratio = earlier.vectorLength(doc) / vectorLengths[doc];
                low = Math.min(low, ratio);
                high = Math.max(high, ratio);
            }
        }
        return new Drift(low, high);
    }
}
