package org.jeoul.search.calibration;

import java.util.List;

/** Platt's scaling: logistic regression on one feature, by Newton's method. */
final class LogisticFit {
    private static final int MOST_STEPS = 200;
    private static final double TOLERANCE = 1e-9;
    /** Keeps a step defined when every observation has the same evidence. */
    private static final double DAMPING = 1e-9;
    /** Stands in where scores say nothing of relevance, or the opposite: the ranking must be kept. */
    private static final double LEAST_ALPHA = 0.01;

    private final double[] evidence;
    private final double[] targets;

    LogisticFit(List<Observation> observations) {
        double relevant =
                (double) observations.stream().filter(Observation::relevant).count();
        double others = observations.size() - relevant;
        evidence = observations.stream().mapToDouble(Observation::evidence).toArray();
        // Targets short of 0 and 1 keep the slope finite when the scores part the two kinds perfectly.
        targets = observations.stream()
                .mapToDouble(hit -> hit.relevant() ? (relevant + 1) / (relevant + 2) : 1 / (others + 2))
                .toArray();
    }

    Calibration solve() {
        double[] free = descend(0, true);
        double[] best = free[0] >= LEAST_ALPHA ? free : descend(LEAST_ALPHA, false);
        return new Calibration(best[0], best[1]);
    }

    /** Returns alpha and bias. */
    private double[] descend(double firstAlpha, boolean alphaMoves) {
        double alpha = firstAlpha;
        double bias = 0;
        for (int i = 0; i < MOST_STEPS; i++) {
            double[] step = newtonStep(alpha, bias, alphaMoves);
            double before = loss(alpha, bias);
            double length = 1;
            while (length > TOLERANCE && loss(alpha + length * step[0], bias + length * step[1]) > before) {
                length /= 2;
            }
            alpha += length * step[0];
            bias += length * step[1];
            if (length * Math.hypot(step[0], step[1]) < TOLERANCE) {
                break;
            }
        }
        return new double[] {alpha, bias};
    }

    private double[] newtonStep(double alpha, double bias, boolean alphaMoves) {
        double byAlpha = 0;
        double byBias = 0;
        double alphaAlpha = DAMPING;
        double alphaBias = 0;
        double biasBias = DAMPING;
        for (int i = 0; i < evidence.length; i++) {
            double p = Calibration.sigmoid(alpha * evidence[i] + bias);
            double x = alphaMoves ? evidence[i] : 0;
            byAlpha += (targets[i] - p) * x;
            byBias += targets[i] - p;
            alphaAlpha += p * (1 - p) * x * x;
            alphaBias += p * (1 - p) * x;
            biasBias += p * (1 - p);
        }
        double determinant = alphaAlpha * biasBias - alphaBias * alphaBias;
        return new double[] {
            (biasBias * byAlpha - alphaBias * byBias) / determinant,
            (alphaAlpha * byBias - alphaBias * byAlpha) / determinant
        };
    }

    private double loss(double alpha, double bias) {
        double loss = 0;
        for (int i = 0; i < evidence.length; i++) {
            double logOdds = alpha * evidence[i] + bias;
            loss += Math.max(logOdds, 0) + Math.log1p(Math.exp(-Math.abs(logOdds))) - targets[i] * logOdds;
        }
        return loss;
    }
}
