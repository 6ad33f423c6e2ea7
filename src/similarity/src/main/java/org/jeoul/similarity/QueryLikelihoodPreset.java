package org.jeoul.similarity;

import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.LMDirichletSimilarity;
import org.apache.lucene.search.similarities.LMJelinekMercerSimilarity;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.search.similarities.Similarity.SimScorer;
import org.jspecify.annotations.Nullable;

/**
 * Stock Lucene's query likelihood, as a baseline. It rests on a term's count in the whole collection, and is no product
 * of an idf and a tf, so it has no {@link Weighting}: it only ranks.
 */
final class QueryLikelihoodPreset extends Model {
    private static final int MAX_MU = 1_000_000;

    private final Similarity stock;

    private QueryLikelihoodPreset(Options options, Similarity stock) {
        super(options);
        this.stock = stock;
    }

    /** With Dirichlet smoothing, and Lucene's default. */
    static Model dirichlet(Options options) {
        double mu = options.number("mu", 2000, MAX_MU);
        return new QueryLikelihoodPreset(options, new LMDirichletSimilarity(aboveZero("mu", mu)));
    }

    /** With Jelinek-Mercer smoothing. Lucene has no default; its documentation advises this one for short queries. */
    static Model jelinekMercer(Options options) {
        double lambda = options.number("lambda", 0.1, 1);
        return new QueryLikelihoodPreset(options, new LMJelinekMercerSimilarity(aboveZero("lambda", lambda)));
    }

    /** Without smoothing, the formulas divide by zero. */
    private static float aboveZero(String key, double value) {
        if (value < 1e-9) {
            throw new IllegalArgumentException("illegal " + key + " value: " + value + ", must be above 0");
        }
        return (float) value;
    }

    @Override
    @Nullable
    String unmetNeed() {
        return null;
    }

    @Override
    public boolean isLucenePreset() {
        return true;
    }

    @Override
    public boolean hasWeighting() {
        return false;
    }

    @Override
    public SimScorer scorer(float boost, CollectionStatistics collection, TermStatistics... terms) {
        checkPlainSearcher();
        return stock.scorer(boost, collection, terms);
    }

    @Override
    public Weighting weighting(FieldStatistics statistics) {
        throw new IllegalArgumentException("model " + this + " only ranks; it has no idf and tf to weigh terms by");
    }
}
