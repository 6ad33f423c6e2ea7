package org.jeoul.similarity.compare;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;

/**
 * Whether the boosts in a tree of Lucene's BM25 hold the factor k1 + 1. Elasticsearch multiplies each boost by it,
 * Lucene and OpenSearch 3 do not, and no node says which. But people choose round boosts: 6.6 is a 3 with the factor,
 * and 3 has no factor, since nobody chooses 1.3636. A boost of 11 may be a 5 or an 11.
 *
 * <p>The constants are in order of the strength of their evidence.
 */
enum BoostFactor {
    ABSENT,
    PRESENT,
    UNKNOWN;

    /** A round boost has no more significant digits than this. */
    private static final MathContext ROUND = new MathContext(3);

    /** One engine wrote the whole tree, so a term that tells decides for all. */
    static BoostFactor of(List<TermScore> terms) {
        return terms.stream()
                .filter(term -> term.possibleFactor() != 1)
                .map(BoostFactor::of)
                .min(Comparator.naturalOrder())
                .orElse(ABSENT);
    }

    private static BoostFactor of(TermScore term) {
        if (term.similarity.startsWith("elasticsearch-bm25")) {
            return PRESENT;
        }
        double boost = term.value("boost");
        if (boost == 1 || term.similarity.matches("lucene-bm25.*|BM25Similarity")) {
            return ABSENT;
        }
        double divided = boost / term.possibleFactor();
        if (!isRound(divided)) {
            return isRound(boost) ? ABSENT : UNKNOWN;
        }
        boolean rounder = !isRound(boost) || TermScore.isNear(divided, 1) || (isWhole(divided) && !isWhole(boost));
        return rounder ? PRESENT : UNKNOWN;
    }

    private static boolean isRound(double boost) {
        return Double.isFinite(boost)
                && TermScore.isNear(
                        boost, BigDecimal.valueOf(boost).round(ROUND).doubleValue());
    }

    private static boolean isWhole(double boost) {
        return TermScore.isNear(boost, Math.rint(boost));
    }
}
