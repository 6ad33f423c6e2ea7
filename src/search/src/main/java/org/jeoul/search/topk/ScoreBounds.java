package org.jeoul.search.topk;

import org.jeoul.search.exact.TermScorers;
import org.jeoul.similarity.FormulaScorer;

/**
 * Converts between scores and bounds. A document's bound is the sum, over its terms, of a whole-number weight times
 * the quantized impact.
 *
 * <p>Pruning is safe because a bound confines the score from both sides. Up to the rounding of floats, which {@link
 * #error} covers, {@code score = base + sum(w * impact)}, with w the term's weight under the model. Let x be that sum
 * times {@link #scale}.
 *
 * <ul>
 *   <li>{@code x <= bound}: impacts were rounded up, the whole-number weights are rounded up, and they include the
 *       highest factor by which an impact can have grown since it was quantized. So a document whose bound is below
 *       {@link #neededFor neededFor(s)} scores less than s.
 *   <li>{@code x >= (bound - slack) * shrink}: each rounding adds at most one unit, which {@link #slack} sums up, and
 *       an impact can have fallen only by the lowest drift. So a document whose bound is below {@link #neededToRival
 *       neededToRival(b)} scores less than any document with the bound b. Once k hits have bounds of b or more, it
 *       can be dropped, although none of them has been scored.
 * </ul>
 *
 * <p>Both say "less", never "equal", so no tie is pruned and ties keep Lucene's order.
 */
final class ScoreBounds {
    /** Covers the rounding of impacts, term scores and their sum to floats, and stock BM25's cancellation. */
    private static final double FLOAT_ERROR = 1e-6;

    // Outside this range floats underflow or overflow, and scores tie in ways that bounds do not see.
    private static final double LEAST_PRUNED = 1e-25;
    private static final double GREATEST_PRUNED = 1e36;

    /** Gives the mean term a weight of 1,024, so that rounding it adds less than rounding an impact does. */
    private static final long RANGE_PER_TERM = 1 << 18;

    /** Leaves as much again for the rounding of a million weights. */
    private static final int MAX_RANGE = 1 << 29;

    private final TermScorers terms;
    private final double scale;
    private final double base;
    private final double error;
    private final double slack;
    private final double shrink;
    private final int limit;
    private final float maxScore;

    ScoreBounds(TermScorers terms, QueryLists lists) {
        this.terms = terms;
        this.base = terms.absentScore();
        double weights = 0;
        for (int term = 0; term < terms.size(); term++) {
            weights += modelWeight(term);
        }
        double greatest = 0;
        double leastRatio = 1;
        for (QueryLists.Segment segment : lists.segments()) {
            double sum = 0;
            for (int term = 0; term < terms.size(); term++) {
                sum += scorePerUnit(segment, term) * Posting.MAX_IMPACT;
                leastRatio = Math.min(
                        leastRatio,
                        segment.drift(term).low() / segment.drift(term).high());
            }
            greatest = Math.max(greatest, sum);
        }
        boolean pruned = greatest >= LEAST_PRUNED && base + greatest + weights <= GREATEST_PRUNED;
        int range = Math.clamp(RANGE_PER_TERM * terms.size(), 1, MAX_RANGE);
        int rounding = (Posting.MAX_IMPACT + 1) * terms.size();
        this.scale = pruned ? range / greatest : 0;
        this.error = FLOAT_ERROR * (base + greatest + weights);
        this.shrink = leastRatio;
        this.slack = (double) range / Posting.MAX_IMPACT + rounding;
        this.limit = range + rounding + 1;
        this.maxScore = pruned ? Math.nextUp((float) (base + greatest + error)) : Float.MAX_VALUE;
    }

    private double modelWeight(int term) {
        FormulaScorer scorer = terms.scorer(term);
        return scorer == null ? 0 : scorer.weight();
    }

    private double scorePerUnit(QueryLists.Segment segment, int term) {
        return modelWeight(term) * segment.list(term).unit * segment.drift(term).high();
    }

    /** Returns the weight of a term's quantized impacts. It is at least 1, so that a term gives a positive bound. */
    int weight(QueryLists.Segment segment, int term) {
        return (int) (scorePerUnit(segment, term) * scale) + 1;
    }

    /** Returns a number above every bound. */
    int limit() {
        return limit;
    }

    float maxScore() {
        return maxScore;
    }

    /** Returns the least bound that a document needs to reach a score. At 0 it needs no term at all. */
    int neededFor(float score) {
        return scale == 0 ? 0 : clamp((score - base - error) * scale);
    }

    /** Returns the least bound that a document needs to score as high as one with this bound might. */
    int neededToRival(int bound) {
        return scale == 0 ? 0 : clamp((bound - slack) * shrink - 2 * error * scale);
    }

    /** Whether a document's bound and score are as close as this class promises. */
    boolean confines(int bound, float score) {
        return neededFor(score) <= bound
                && (scale == 0 || neededToRival(bound) <= Math.max(0, (score - base + error) * scale));
    }

    private int clamp(double bound) {
        return (int) Math.clamp(bound, 0, limit);
    }
}
