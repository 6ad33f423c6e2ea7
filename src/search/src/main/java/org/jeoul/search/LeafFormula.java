package org.jeoul.search;

import org.apache.lucene.search.Explanation;
import org.jeoul.similarity.Weighting;

/**
 * A {@link Weighting} with the figures of one segment's documents that it needs. It holds no reader, so that cached
 * postings can keep the one that their bounds were computed with.
 */
abstract class LeafFormula {
    final Weighting weighting;

    /** The least and the greatest factor by which gains may differ from those of an earlier formula. */
    record Drift(double low, double high) {
        static final Drift NONE = new Drift(1, 1);

        Drift including(double ratio) {
            return new Drift(Math.min(low, ratio), Math.max(high, ratio));
        }
    }

    LeafFormula(Weighting weighting) {
        this.weighting = weighting;
    }

    /** Returns the f of the formula, from a posting's counts in each field. */
    abstract double frequency(Frequencies counts, int slot, int doc);

    abstract Explanation explainFrequency(Frequencies counts, int slot, int doc);

    abstract double basis(int doc);

    abstract Explanation explainBasis(int doc);

    abstract double vectorLength(int doc);

    /** Compares with a formula of the same model, fields and segment. */
    abstract Drift driftFrom(LeafFormula earlier);

    /** Returns what a posting adds to a score for each unit of its term's weight. No query changes it. */
    final double gain(double frequency, int doc) {
        return (weighting.tf(frequency, basis(doc)) - weighting.absentTf()) / vectorLength(doc);
    }
}
