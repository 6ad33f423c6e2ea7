package org.jeoul.similarity;

import java.util.Locale;
import org.apache.lucene.search.Explanation;

/** Inverse document frequency, for a term that n of N documents hold. */
public enum Idf {
    /** log(N/n). */
    PLAIN("log(N / n)"),
    /** log(N/(1+n)), which is negative for a term in every document. */
    DF_PLUS_ONE("log(N / (1 + n))"),
    /** log(N/(1+n)) + 1. */
    DF_PLUS_ONE_SHIFTED("log(N / (1 + n)) + 1"),
    /** log(N/n) + 1. */
    SHIFTED("log(N / n) + 1"),
    /** log((1+N)/(1+n)) + 1, scikit-learn's default. */
    SMOOTH("log((1 + N) / (1 + n)) + 1"),
    /** max(0, log((N-n)/n)). */
    PROBABILISTIC("max(0, log((N - n) / n))"),
    /** 1. */
    NONE("1"),
    /** log(1 + (N-n+0.5)/(n+0.5)), BM25's default. */
    LUCENE("log(1 + (N - n + 0.5) / (n + 0.5))"),
    /** log((N-n+0.5)/(n+0.5)), which is negative for a term in more than half of the documents. */
    ROBERTSON("log((N - n + 0.5) / (n + 0.5))"),
    /** Robertson's, but at least 0. */
    ROBERTSON_FLOORED("max(0, log((N - n + 0.5) / (n + 0.5)))"),
    /** log((N+1)/n). */
    N_PLUS_ONE("log((N + 1) / n)");

    private final String formula;

    Idf(String formula) {
        this.formula = formula;
    }

    double of(LogBase base, double total, double docFreq) {
        // A blended query may give a term the n of another field, which can exceed this field's N.
        double n = Math.min(docFreq, total);
        return switch (this) {
            case PLAIN -> base.log(total / n);
            case DF_PLUS_ONE -> base.log(total / (1 + n));
            case DF_PLUS_ONE_SHIFTED -> base.log(total / (1 + n)) + 1;
            case SHIFTED -> base.log(total / n) + 1;
            case SMOOTH -> base.log((1 + total) / (1 + n)) + 1;
            case PROBABILISTIC -> base.log(Math.max(1, (total - n) / n));
            case NONE -> 1;
            case LUCENE -> base.log(1 + (total - n + 0.5) / (n + 0.5));
            case ROBERTSON -> base.log((total - n + 0.5) / (n + 0.5));
            case ROBERTSON_FLOORED -> Math.max(0, ROBERTSON.of(base, total, n));
            case N_PLUS_ONE -> base.log((total + 1) / n);
        };
    }

    Explanation explain(LogBase base, Population population, long n) {
        return Nodes.computed(
                of(base, (double) population.size(), (double) n),
                "idf",
                base.spell(formula),
                population.explainDocFreq(n),
                population.explainSize());
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
