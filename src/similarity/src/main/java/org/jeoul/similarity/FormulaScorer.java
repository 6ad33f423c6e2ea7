package org.jeoul.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.similarities.Similarity.BulkSimScorer;
import org.apache.lucene.search.similarities.Similarity.SimScorer;
import org.apache.lucene.util.ArrayUtil;
import org.jspecify.annotations.Nullable;

/**
 * Expert: scores one term or phrase. The arithmetic is in doubles and is rounded to a float once, so a score is the
 * float nearest to the formula's value, and the last bits of a double cannot disturb the order that pruning needs.
 */
public class FormulaScorer extends SimScorer {
    private final Weighting weighting;
    private final float boost;
    private final @Nullable QueryWeight queryWeight;
    private final long[] docFreqs;
    private final double signedWeight;
    private final double weight;

    FormulaScorer(Weighting weighting, float boost, @Nullable QueryWeight queryWeight, long... docFreqs) {
        this.weighting = weighting;
        this.boost = boost;
        this.docFreqs = docFreqs;
        double idf = idf();
        this.queryWeight = queryWeight == null && weighting.norm() != VectorNorm.NONE ? alone(idf) : queryWeight;
        this.signedWeight = boost * idf * (this.queryWeight == null ? 1 : this.queryWeight.value());
        this.weight = Math.max(0, signedWeight);
    }

    /** A query of one term is a unit vector. */
    private static QueryWeight alone(double idf) {
        double sign = Math.signum(idf);
        return new QueryWeight(sign, () -> Explanation.match(sign, "q, normalised weight of a query's only term"));
    }

    private double idf() {
        double sum = 0;
        for (long docFreq : docFreqs) {
            sum += weighting.idf(docFreq);
        }
        return sum;
    }

    /** Lucene asks for the score of {@link Float#MAX_VALUE} occurrences, which must be finite too. */
    static float round(double score) {
        return Math.min((float) score, Float.MAX_VALUE);
    }

    /** Returns the factor by which {@code tf / norm} becomes a score. It is never negative. */
    public final double weight() {
        return weight;
    }

    /** Scores a count in a document with this {@link Basis} and this length of its vector, 1 if unnormalised. */
    public float score(double freq, double basis, double vectorLength) {
        return round(weight * weighting.tf(freq, basis) / vectorLength);
    }

    /** Returns the score of a hit that lacks the term. */
    public final float absentScore() {
        return round(weight * weighting.absentTf());
    }

    @Override
    public float score(float freq, long norm) {
        // CombinedFieldQuery asks for the score of an infinite count, as a bound. Saturation would make that NaN.
        return round(weight * weighting.tf(Math.min(freq, Float.MAX_VALUE), Norms.length(norm)));
    }

    // Lucene 9 lacks this method and its return type, and never calls it.
    @Override
    public BulkSimScorer asBulkSimScorer() {
        return Bulk.of(weighting, weight);
    }

    @Override
    public Explanation explain(Explanation freq, long norm) {
        return explain(Nodes.frequency(Nodes.value(freq)), Norms.explain(norm), 1);
    }

    /** Explains {@link #score(double, double, double)}, or {@link #absentScore()} for a count of 0. */
    public Explanation explain(Explanation freq, Explanation basis, double vectorLength) {
        List<Explanation> factors = new ArrayList<>();
        factors.add(Explanation.match(boost, "boost, weight of the clause"));
        String formula = "boost * idf * tf";
        if (queryWeight != null) {
            factors.add(queryWeight.explanation().get());
            formula = "boost * q * idf * tf";
        }
        factors.add(explainIdf());
        factors.add(weighting.explainTf(freq, basis));
        if (weighting.norm() != VectorNorm.NONE) {
            factors.add(weighting.norm().explain(vectorLength, "document"));
            formula += " / norm";
        }
        double f = Nodes.value(freq);
        return Nodes.computed(
                f == 0 ? absentScore() : score(f, Nodes.value(basis), vectorLength),
                "score",
                signedWeight < 0 ? "max(0, " + formula + ")" : formula,
                factors.toArray(Explanation[]::new));
    }

    private Explanation explainIdf() {
        if (docFreqs.length == 0) {
            return Explanation.match(0, "idf, of a term outside the vocabulary");
        }
        List<Explanation> terms =
                Arrays.stream(docFreqs).mapToObj(weighting::explainIdf).toList();
        return terms.size() == 1 ? terms.get(0) : Explanation.match(idf(), "idf, sum of:", terms);
    }

    private static final class Bulk implements BulkSimScorer {
        private final Weighting weighting;
        private final double weight;
        private int[] lengths = new int[0];

        private Bulk(Weighting weighting, double weight) {
            this.weighting = weighting;
            this.weight = weight;
        }

        // A factory with the interface as its type keeps the verifier from loading it for the outer class.
        static BulkSimScorer of(Weighting weighting, double weight) {
            return new Bulk(weighting, weight);
        }

        @Override
        public void score(int size, float[] freqs, long[] norms, float[] scores) {
            lengths = ArrayUtil.grow(lengths, size);
            if (weighting.basis() != Basis.NONE) {
                for (int i = 0; i < size; i++) {
                    lengths[i] = Norms.length(norms[i]);
                }
            }
            weighting.score(weight, size, freqs, lengths, scores);
        }
    }
}
