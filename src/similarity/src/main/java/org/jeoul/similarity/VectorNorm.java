package org.jeoul.similarity;

import java.util.Locale;
import org.apache.lucene.search.Explanation;

/** How the vectors of a query and a document are scaled before their dot product. */
public enum VectorNorm {
    /** Not at all: the score is the sum of the document's weights over the query's tokens. */
    NONE,
    /** To absolute weights that sum to 1. */
    L1,
    /** To Euclidean length 1, which makes the score a cosine. */
    L2;

    /** Expert: returns what one weight adds to the sum that {@link #of} finishes. */
    public double summand(double weight) {
        return this == L1 ? Math.abs(weight) : weight * weight;
    }

    /** Expert: returns the divisor for a sum of {@link #summand}s. A vector of zeros is left as it is. */
    public double of(double sum) {
        if (this == NONE || sum == 0) {
            return 1;
        }
        return this == L1 ? sum : Math.sqrt(sum);
    }

    Explanation explain(double value, String owner) {
        return Explanation.match(value, "norm, " + name() + " length of all the " + owner + "'s weights");
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
