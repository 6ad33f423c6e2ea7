package org.jeoul.experiments.eval;

import java.util.Arrays;
import java.util.Random;

/**
 * Fisher's randomization test. If two systems are alike, each query's difference could as well have had the other sign.
 * The p-value is the share of such choices of signs whose sum is as far from 0 as the observed one.
 */
final class Randomization {
    /** Up to this many differences, every choice of signs is tried. */
    private static final int MOST_EXACT = 20;

    private static final int SAMPLES = 100_000;
    private static final long SEED = 42;
    /** Equal sums can differ in their last bits. */
    private static final double ROUNDING = 1e-9;

    private Randomization() {}

    static double p(double[] allDifferences) {
        double[] differences = Arrays.stream(allDifferences).filter(d -> d != 0).toArray();
        boolean exact = differences.length <= MOST_EXACT;
        double[] sums = new double[exact ? 1 << differences.length : SAMPLES];
        byte[] signs = new byte[sums.length];
        Random random = new Random(SEED);
        // One byte gives eight differences their signs, so one look-up does the work of eight additions.
        for (int from = 0; from < differences.length; from += Byte.SIZE) {
            double[] bySigns = signedSums(Arrays.copyOfRange(differences, from, from + Byte.SIZE));
            if (!exact) {
                random.nextBytes(signs);
            }
            for (int i = 0; i < sums.length; i++) {
                sums[i] += bySigns[(exact ? i >> from : signs[i]) & 0xFF];
            }
        }
        double observed = Math.abs(Arrays.stream(differences).sum()) - ROUNDING;
        long asFar =
                Arrays.stream(sums).filter(sum -> Math.abs(sum) >= observed).count();
        // A sample counts the observed signs as one more choice, so that its p is never 0.
        return exact ? (double) asFar / sums.length : (asFar + 1.0) / (sums.length + 1);
    }

    /** The sum under each choice of signs, where a set bit is a minus. */
    private static double[] signedSums(double[] values) {
        double[] sums = new double[1 << values.length];
        for (int signs = 0; signs < sums.length; signs++) {
            for (int i = 0; i < values.length; i++) {
                sums[signs] += (signs >> i & 1) == 0 ? values[i] : -values[i];
            }
        }
        return sums;
    }
}
