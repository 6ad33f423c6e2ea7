package org.jeoul.experiments.experiment;

import java.util.List;
import java.util.Map;
import org.jeoul.experiments.eval.Comparison;
import org.jeoul.experiments.eval.Evaluation;
import org.jeoul.experiments.eval.Measure;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of one system on one collection.
 *
 * @param rankedOn what its ranking rests on, in a few words
 * @param comparisons with the baseline, for each measure; empty for the baseline itself
 * @param tuning if a grid was tried; a tuned system searched each query with the point chosen for its fold
 * @param calibration if that was asked for
 * @param moved the queries that gained and lost most against the baseline
 */
public record SystemResult(
        String name,
        String rankedOn,
        Evaluation evaluation,
        Seconds seconds,
        Map<Measure, Comparison> comparisons,
        @Nullable Tuning tuning,
        @Nullable Calibrated calibration,
        List<MovedQuery> moved) {

    /**
     * Time by the clock, on all cores. All are 0 for a run or a fusion.
     *
     * @param indexing for the index that all systems of this analyzer share
     * @param searching for analysing and searching every query once
     */
    public record Seconds(double indexing, double tuning, double searching) {}

    /**
     * How well scores turn into probabilities.
     *
     * @param fitted to the judgements
     */
    public record Calibrated(Probabilities fitted) {}
}
