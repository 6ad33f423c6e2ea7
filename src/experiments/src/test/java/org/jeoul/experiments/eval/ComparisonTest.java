package org.jeoul.experiments.eval;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
    /** Student's data of 1908, which R ships as "sleep", and the figures that its paired t.test prints. */
    @Test
    void pairedTestOfStudentsSleepData() {
        Comparison sleep = Comparison.of(
                new double[] {0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0},
                new double[] {1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4});
        assertEquals(1.58, sleep.difference(), 1e-12);
        assertEquals(0.002833, sleep.p(), 5e-7);
        assertEquals(0.7001142, sleep.low(), 5e-8);
        assertEquals(2.4598858, sleep.high(), 5e-8);
        assertEquals(List.of(9, 1, 0), List.of(sleep.wins(), sleep.ties(), sleep.losses()));
    }

    /** Fisher's analysis of Darwin's fifteen pairs of plants: 1,726 of the 32,768 choices of signs go as far. */
    @Test
    void randomizationTestOfDarwinsPlants() {
        double[] differences = {49, -67, 8, 16, 6, 23, 28, 41, 14, 29, 56, 24, 75, 60, -48};
        assertEquals(
                1726.0 / 32768,
                Comparison.of(new double[15], differences, SignificanceTest.RANDOMIZATION)
                        .p());
    }

    /** If all differences are of one size, the test is the sign test: twice the binomial tail. */
    @ParameterizedTest
    @CsvSource({"3, 0", "12, 8", "14, 7", "60, 40", "530, 470"})
    void randomizationTestAgreesWithTheSignTest(int wins, int losses) {
        double[] system = new double[wins + losses + 5];
        Arrays.fill(system, 0, wins, 0.1);
        Arrays.fill(system, wins, wins + losses, -0.1);
        assertEquals(
                2 * new BinomialDistribution(wins + losses, 0.5).cumulativeProbability(losses),
                Comparison.of(new double[system.length], system, SignificanceTest.RANDOMIZATION)
                        .p(),
                wins + losses <= 20 ? 1e-12 : 0.004);
    }

    @Test
    void holmMultipliesByTheTestsThatRemainAndNeverFalls() {
        List<Comparison> family = DoubleStream.of(0.04, 0.01, 0.03, 0.005, 0.9)
                .mapToObj(p -> new Comparison(0, 0, 0, p, p, 0, 0, 0))
                .toList();
        assertArrayEquals(
                new double[] {0.09, 0.04, 0.09, 0.025, 0.9},
                Comparison.holm(family).stream()
                        .mapToDouble(Comparison::adjustedP)
                        .toArray(),
                1e-12);
    }

    @Test
    void degenerateSamplesGiveNumbers() {
        double[] same = {0.1, 0.5, 0.9};
        assertEquals(new Comparison(0, 0, 0, 1, 1, 0, 3, 0), Comparison.of(same, same));
        assertEquals(
                1, Comparison.of(same, same, SignificanceTest.RANDOMIZATION).p());
        assertFalse(Comparison.of(new double[] {0}, new double[] {1}).isSignificant());
        assertEquals(
                0, Comparison.of(new double[] {0, 0, 0}, new double[] {1, 1, 1}).p());
    }
}
