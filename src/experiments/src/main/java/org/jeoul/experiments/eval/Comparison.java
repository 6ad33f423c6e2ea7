package org.jeoul.experiments.eval;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/**
 * A system against a baseline on the same queries.
 *
 * @param difference the system's mean less the baseline's
 * @param low the lower end of the 95% confidence interval of the difference, by Student's t distribution
 * @param high its upper end
 * @param p the p-value of this test taken alone
 * @param adjustedP the p-value after Holm's correction for the other tests of its family
 * @param wins on how many queries the system is better
 * @param ties on how many it is the same
 * @param losses on how many it is worse
 */
public record Comparison(
        double difference, double low, double high, double p, double adjustedP, int wins, int ties, int losses) {
    private static final double ALPHA = 0.05;
    /** Equal figures can differ in their last bits, by the order of a sum. */
    private static final double ROUNDING = 1e-12;

    /** Compares the values, from 0 to 1, that two systems have for the same queries, by the t-test. */
    public static Comparison of(double[] baseline, double[] system) {
        return of(baseline, system, SignificanceTest.T);
    }

    /** The same by the given test. */
    public static Comparison of(double[] baseline, double[] system, SignificanceTest test) {
        if (baseline.length != system.length || baseline.length == 0) {
            throw new IllegalArgumentException("a paired test needs the same queries on both sides, got "
                    + baseline.length + " and " + system.length);
        }
        int n = baseline.length;
        int wins = 0;
        int losses = 0;
        DescriptiveStatistics differences = new DescriptiveStatistics();
        for (int i = 0; i < n; i++) {
            double difference = Math.abs(system[i] - baseline[i]) < ROUNDING ? 0 : system[i] - baseline[i];
            differences.addValue(difference);
            wins += difference > 0 ? 1 : 0;
            losses += difference < 0 ? 1 : 0;
        }
        double mean = differences.getMean();
        if (n == 1) {
            return new Comparison(mean, -1, 1, 1, 1, wins, n - wins - losses, losses);
        }
        TDistribution t = new TDistribution(null, n - 1, 1e-12);
        double error = differences.getStandardDeviation() / Math.sqrt(n);
        double margin = error * t.inverseCumulativeProbability(1 - ALPHA / 2);
        double p = switch (test) {
            case T -> mean == 0 ? 1 : 2 * t.cumulativeProbability(-Math.abs(mean / error));
            case RANDOMIZATION -> Randomization.p(differences.getValues());
        };
        return new Comparison(mean, mean - margin, mean + margin, p, p, wins, n - wins - losses, losses);
    }

    /** Corrects a family of tests by Holm's method, so that the chance of any false finding stays within 5%. */
    public static List<Comparison> holm(List<Comparison> family) {
        List<Integer> ascending = IntStream.range(0, family.size())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> family.get(i).p))
                .toList();
        Comparison[] corrected = new Comparison[family.size()];
        double adjusted = 0;
        int remaining = family.size();
        for (int i : ascending) {
            Comparison c = family.get(i);
            adjusted = Math.min(1, Math.max(adjusted, c.p * remaining--));
            corrected[i] = new Comparison(c.difference, c.low, c.high, c.p, adjusted, c.wins, c.ties, c.losses);
        }
        return List.of(corrected);
    }

    /** Whether the corrected p-value is below 0.05. */
    public boolean isSignificant() {
        return adjustedP < ALPHA;
    }
}
