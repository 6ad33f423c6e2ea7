package org.jeoul.search.calibration;

import java.util.Arrays;
import java.util.List;

/** Adds up how far probabilities were from what was observed. */
public final class CalibrationError {
    private static final int BINS = 10;

    private final double[] surplusByBin = new double[BINS];
    private double squares;
    private long count;

    /** Starts with no observations. */
    public CalibrationError() {}

    /** Tests a calibration on observations, which should not be those that it was fitted to. */
    public CalibrationError add(Calibration calibration, List<Observation> observations) {
        for (Observation hit : observations) {
            double probability = calibration.probability(hit);
            double surplus = probability - (hit.relevant() ? 1 : 0);
            surplusByBin[Math.min(BINS - 1, (int) (probability * BINS))] += surplus;
            squares += surplus * surplus;
            count++;
        }
        return this;
    }

    /** The expected calibration error: the mean gap between probability and share relevant, over ten bins. */
    public double expected() {
        return Arrays.stream(surplusByBin).map(Math::abs).sum() / Math.max(1, count);
    }

    /** The Brier score: the mean squared error, which also rewards telling hits apart. */
    public double brier() {
        return squares / Math.max(1, count);
    }
}
