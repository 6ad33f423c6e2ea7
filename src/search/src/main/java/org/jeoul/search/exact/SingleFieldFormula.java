package org.jeoul.search.exact;

import java.io.IOException;
import java.lang.ref.WeakReference;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.util.RamUsageEstimator;
import org.apache.lucene.util.SmallFloat;
import org.jeoul.similarity.Basis;
import org.jeoul.similarity.Nodes;
import org.jeoul.similarity.Norms;
import org.jeoul.similarity.Weighting;
import org.jspecify.annotations.Nullable;

/** The formula of one field. */
final class SingleFieldFormula extends LeafFormula {
    // A table of 16 KB, which stays in the first-level cache and covers passages. Longer texts are computed.
    private static final int TABULATED_COUNTS = 8;
    private static final int TABULATED_BASES = 512;

    private final @Nullable PerDocument basis;
    private final @Nullable PerDocument divisors;
    private final boolean exact;
    private final double @Nullable [] vectorLengths;
    /** The last comparison of vector lengths, which every query of this state of the index asks for again. */
    private volatile @Nullable Comparison comparison;

    /** Impacts by count and basis, 0 until first wanted. */
    private volatile float @Nullable [] tabulated;

    private record Comparison(WeakReference<LeafFormula> earlier, Drift drift) {}

    private SingleFieldFormula(
            Weighting weighting,
            @Nullable PerDocument basis,
            @Nullable PerDocument divisors,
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
        PerDocument basis = switch (weighting.basis()) {
            case NONE -> null;
            case LENGTH, MEAN_FREQUENCY -> segment.get(length);
            case MAX_FREQUENCY -> segment.get(SegmentField.Figure.MAX_FREQUENCY);
        };
        PerDocument divisors =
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
    double frequency(int[] counts, int index, int doc) {
        // Lucene's scorers pass a count as a float, and both paths must give the same bits.
        return (float) counts[index];
    }

    @Override
    Explanation explainFrequency(int[] counts, int doc) {
        return Nodes.frequency(frequency(counts, 0, doc));
    }

    @Override
    double basis(int doc) {
        if (basis == null || basis.size() == 0) { // The segment may lack the field.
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
    public boolean neverScoresLess(int doc, int count, int otherDoc, int otherCount) {
        return vectorLengths == null && count >= otherCount && basis(doc) <= basis(otherDoc);
    }

    /** A division a posting is the larger part of loading a term, and most postings have one of a few impacts. */
    @Override
    public void impacts(PostingsBatch postings, float[] impacts, int offset) {
        if (basis == null || divisors != null || vectorLengths != null) {
            super.impacts(postings, impacts, offset);
            return;
        }
        float[] known = tabulated;
        if (known == null) {
            known = new float[TABULATED_COUNTS * TABULATED_BASES];
            tabulated = known;
        }
        int[] docs = postings.docs;
        int[] counts = postings.counts;
        for (int i = 0; i < postings.size; i++) {
            int figure = basis.get(docs[i]);
            int index =
                    figure < TABULATED_BASES && counts[i] < TABULATED_COUNTS ? counts[i] * TABULATED_BASES + figure : 0;
            float impact = known[index];
            if (impact == 0) {
                impact = impact(counts, i, docs[i]);
                known[index] = index == 0 ? 0 : impact; // Threads that race here write the same value.
            }
            impacts[offset + i] = impact;
        }
    }

    @Override
    public long ramBytesUsed() {
        return vectorLengths == null ? 0 : RamUsageEstimator.sizeOf(vectorLengths);
    }

    @Override
    public Drift driftFrom(LeafFormula earlier) {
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
