package org.jeoul.search;

import java.util.List;

/**
 * Converts between scores and bounds. A document's bound is the sum, over its terms, of a whole-number weight times the
 * posting's code. Rounding and drift only ever raise it, and by a known amount at most, so that it confines the score
 * from both sides.
 */
final class Bounds {
    /** No bound exceeds this, which leaves half of the range for the rounding of a million weights. */
    static final int LIMIT = 1 << 30;

    /** Covers the rounding of gains, term scores and their sum to floats, and stock BM25's cancellation. */
    private static final double FLOAT_ERROR = 1e-6;
    // Outside this range floats underflow or overflow, and scores tie in ways that bounds do not see.
    private static final double LEAST_PRUNED = 1e-25;
    private static final double GREATEST_PRUNED = 1e36;

    private final double scale;
    /** The score of a document with no term: 0 but for presets that score absent terms. */
    private final double base;

    private final double error;
    private final double slack;
    private final double shrink;
    private final int greatestBound;
    private final float maxScore;

    Bounds(List<Bag.Word> terms, BagPostings.Loaded[][] segments) {
        double absent = 0;
        double weights = 0;
        for (Bag.Word term : terms) {
            absent += term.scorer().absentScore();
            weights += term.scorer().weight();
        }
        double greatest = 0;
        double leastRatio = 1;
        for (BagPostings.Loaded[] segment : segments) {
            double sum = 0;
            for (int i = 0; i < segment.length; i++) {
                sum += scorePerCode(terms.get(i), segment[i]) * TermPostings.MAX_CODE;
                leastRatio = Math.min(
                        leastRatio,
                        segment[i].drift().low() / segment[i].drift().high());
            }
            greatest = Math.max(greatest, sum);
        }
        boolean pruned = greatest >= LEAST_PRUNED && absent + greatest + weights <= GREATEST_PRUNED;
        this.scale = pruned ? (LIMIT / 2.0) / greatest : 0;
        this.base = absent;
        this.error = FLOAT_ERROR * (absent + greatest + weights);
        this.shrink = leastRatio;
        // Each term's code is up to 1 too high, and so is its weight.
        this.slack = (LIMIT / 2.0) / TermPostings.MAX_CODE + (TermPostings.MAX_CODE + 1.0) * terms.size();
        this.greatestBound = LIMIT / 2 + (TermPostings.MAX_CODE + 1) * terms.size();
        this.maxScore = pruned ? Math.nextUp((float) (absent + greatest + error)) : Float.MAX_VALUE;
    }

    private static double scorePerCode(Bag.Word term, BagPostings.Loaded loaded) {
        return term.scorer().weight() * loaded.postings().unit * loaded.drift().high();
    }

    /** Returns the weight of a term's codes. It is at least 1, so that every match has a positive bound. */
    int weight(Bag.Word term, BagPostings.Loaded loaded) {
        return (int) (scorePerCode(term, loaded) * scale) + 1;
    }

    /** Returns a number that no bound exceeds. */
    int greatest() {
        return greatestBound;
    }

    float maxScore() {
        return maxScore;
    }

    /** Returns the least bound that a document needs to reach a score. */
    int neededFor(float score) {
        return scale == 0 ? 1 : clamp((score - base - error) * scale);
    }

    /** Returns the least bound that a document needs to score as high as one with this bound might. */
    int neededToRival(int bound) {
        return scale == 0 ? 1 : clamp((bound - slack) * shrink - 2 * error * scale);
    }

    private static int clamp(double bound) {
        return (int) Math.clamp(bound, 1, LIMIT);
    }
}
