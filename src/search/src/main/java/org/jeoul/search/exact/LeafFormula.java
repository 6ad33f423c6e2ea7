package org.jeoul.search.exact;

import org.apache.lucene.search.Explanation;
import org.apache.lucene.util.Accountable;
import org.jeoul.similarity.FormulaScorer;
import org.jeoul.similarity.Nodes;
import org.jeoul.similarity.Weighting;

/**
 * A {@link Weighting} with the figures of one segment's documents that it needs. It holds no reader, so that cached
 * impacts can keep the one that they were computed with.
 *
 * <p>A posting's <em>impact</em> is what it adds to a score for each unit of its term's weight: its tf, over the
 * document's vector length. It holds no idf and no boost, so no query changes it.
 */
public abstract class LeafFormula implements Accountable {
    final Weighting weighting;

    /** The least and the greatest factor by which impacts may differ from those of an earlier formula. */
    public record Drift(double low, double high) {
        public static final Drift NONE = new Drift(1, 1);

        Drift including(double ratio) {
            return new Drift(Math.min(low, ratio), Math.max(high, ratio));
        }
    }

    LeafFormula(Weighting weighting) {
        this.weighting = weighting;
    }

    /** Returns the f of the formula for the posting at this index of a {@link PostingsBatch}. */
    abstract double frequency(int[] counts, int index, int doc);

    abstract Explanation explainFrequency(int[] counts, int doc);

    abstract double basis(int doc);

    abstract Explanation explainBasis(int doc);

    abstract double vectorLength(int doc);

    /** Compares with a formula of the same model, fields and segment. */
    public abstract Drift driftFrom(LeafFormula earlier);

    /** Whether a count in one document scores at least as high as another in another, under any statistics. */
    public boolean neverScoresLess(int doc, int count, int otherDoc, int otherCount) {
        return false;
    }

    /** Returns the memory that this formula holds beyond what all readers of the segment share. */
    @Override
    public long ramBytesUsed() {
        return 0;
    }

    /** Writes the impacts of some postings to an array, from an offset on. */
    public void impacts(PostingsBatch postings, float[] impacts, int offset) {
        for (int i = 0; i < postings.size; i++) {
            impacts[offset + i] = impact(postings.counts, i, postings.docs[i]);
        }
    }

    final float impact(int[] counts, int index, int doc) {
        double tf = weighting.tf(frequency(counts, index, doc), basis(doc));
        return (float) ((tf - weighting.absentTf()) / vectorLength(doc));
    }

    /** Writes the scores of some postings of a term to an array. */
    public final void score(FormulaScorer scorer, PostingsBatch postings, float[] scores) {
        for (int i = 0; i < postings.size; i++) {
            int doc = postings.docs[i];
            scores[i] = scorer.score(frequency(postings.counts, i, doc), basis(doc), vectorLength(doc));
        }
    }

    /** Explains a term's score in a document, given the document's posting, or no posting if it lacks the term. */
    public final Explanation explain(FormulaScorer scorer, PostingsBatch posting, int doc) {
        Explanation frequency = posting.size == 0 ? Nodes.frequency(0) : explainFrequency(posting.counts, doc);
        return scorer.explain(frequency, explainBasis(doc), vectorLength(doc));
    }
}
