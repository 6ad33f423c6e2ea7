package org.jeoul.experiments.eval;

import java.util.List;

/**
 * The figures of one run.
 *
 * @param run the run's name
 * @param measures the measures that were asked for; any other can be computed too
 * @param queries the queries that were evaluated
 * @param rankings the outcome of each of them
 * @param warnings ids that do not line up between the run and the judgements, as sentences
 */
public record Evaluation(
        String run, List<Measure> measures, List<String> queries, List<JudgedRanking> rankings, List<String> warnings) {

    /** The figure over all queries: the mean, or the sum of a count. */
    public double overall(Measure measure) {
        return measure.summarize(perQuery(measure));
    }

    /** The figure over all queries of the measure so named. */
    public double overall(String measure) {
        return overall(Measure.parse(measure));
    }

    /** The value for each of {@link #queries()}. */
    public double[] perQuery(Measure measure) {
        return rankings.stream().mapToDouble(measure::of).toArray();
    }
}
