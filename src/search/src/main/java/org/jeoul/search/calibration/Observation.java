package org.jeoul.search.calibration;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * A hit whose relevance is known.
 *
 * @param evidence the log of its score over the mean score of its query's first ten hits
 */
public record Observation(double evidence, boolean relevant) {

    /**
     * Observes the first {@link Calibration#DEPTH} hits of a query, but for those that score 0.
     *
     * @param scores the hits' scores, best first
     * @param relevant tests a hit's position, counted from 0
     */
    public static List<Observation> of(double[] scores, IntPredicate relevant) {
        double[] evidence = Calibration.evidence(scores);
        List<Observation> observations = new ArrayList<>();
        for (int i = 0; i < Math.min(scores.length, Calibration.DEPTH) && scores[i] > 0; i++) {
            observations.add(new Observation(evidence[i], relevant.test(i)));
        }
        return observations;
    }
}
