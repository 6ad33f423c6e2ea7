package org.jeoul.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.Similarity.SimScorer;
import org.apache.lucene.util.BytesRef;

/**
 * Expert: a model's formula, applied to one field's statistics. A term's weight in a document is
 * {@code idf * tf / norm}. Scores, their upper bounds, explanations and term vectors all come from here.
 *
 * <p>A tf is never negative, never falls as the count rises, and never rises with its {@link Basis}. When the mean
 * length changes by some factor, {@code tf - absentTf} changes by no more than that factor.
 */
public abstract class Weighting {
    Weighting() {}

    /** Returns the signed idf of a term that this many documents hold. */
    public abstract double idf(long docFreq);

    /** Returns the tf of a term with this count, in a document with this value of {@link #basis()}. */
    public abstract double tf(double freq, double basis);

    /** Returns the figure of a document that {@link #tf} takes. */
    public Basis basis() {
        return Basis.LENGTH;
    }

    /** Returns the mean length that {@link #tf} depends on, or 1 if it depends on none. */
    public double meanLength() {
        return 1;
    }

    /** Returns the tf of a query term that a hit lacks, which is 0 but for some Python presets. */
    public double absentTf() {
        return 0;
    }

    /** Returns how weights are normalised. */
    public VectorNorm norm() {
        return VectorNorm.NONE;
    }

    /** Whether the term belongs to the model's vocabulary. Other terms have no weight and make no hit. */
    public boolean keeps(BytesRef term, long docFreq) {
        return true;
    }

    abstract Explanation explainIdf(long docFreq);

    abstract Explanation explainTf(Explanation freq, Explanation basis);

    /** Scores a batch. Each formula has a loop of its own, which the JIT can inline and vectorize. */
    abstract void score(double weight, int size, float[] freqs, int[] lengths, float[] scores);

    /** Returns the scorer of one term, or of a phrase, whose idf is the sum of its terms'. */
    public SimScorer scorer(float boost, TermStatistics... terms) {
        return formulaScorer(boost, terms);
    }

    /** Like {@link #scorer}, for a caller that knows more of a document than its norm. */
    public final FormulaScorer formulaScorer(float boost, TermStatistics... terms) {
        long[] docFreqs = new long[terms.length];
        int kept = 0;
        for (TermStatistics term : terms) {
            if (keeps(term.term(), term.docFreq())) {
                docFreqs[kept++] = term.docFreq();
            }
        }
        return new FormulaScorer(this, boost, null, Arrays.copyOf(docFreqs, kept));
    }

    /** Returns a scorer for each term of a whole query. */
    public List<FormulaScorer> scorers(List<QueryTerm> query) {
        List<FormulaScorer> scorers = new ArrayList<>(query.size());
        for (QueryTerm term : query) {
            scorers.add(scorer(term));
        }
        return scorers;
    }

    FormulaScorer scorer(QueryTerm term) {
        return new FormulaScorer(this, term.boost(), null, term.docFreq());
    }
}
