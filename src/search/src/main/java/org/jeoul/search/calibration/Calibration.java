package org.jeoul.search.calibration;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopDocs;

/**
 * Bayesian BM25, for the scores of any model: {@code P = sigmoid(alpha * ln(score / mean) + bias)}, where the mean is
 * that of the query's first ten scores, missing ones counted as 0.
 *
 * <p>Lucene's {@code BayesianScoreQuery} puts one sigmoid over raw scores. Those grow with a query's length, so one
 * sigmoid fits no two queries; and it prunes on rounded probabilities, which can lose the top hit. This is applied after
 * the search, so it cannot change the ranking.
 *
 * @param alpha how much a score that stands out is believed
 * @param bias the prior: the log odds of a hit with the mean score
 */
public record Calibration(double alpha, double bias) {
    /** How many of a query's hits set its scale, and so how many to search for at least. */
    public static final int DEPTH = 10;

    /** Checks that probabilities rise with the score. */
    public Calibration {
        if (!(alpha > 0 && Double.isFinite(alpha) && Double.isFinite(bias))) {
            throw new IllegalArgumentException(
                    "illegal calibration: alpha " + alpha + ", bias " + bias + "; both must be finite, alpha above 0");
        }
    }

    /** Finds the calibration under which the observations are likeliest. */
    public static Calibration fit(List<Observation> observations) {
        if (observations.isEmpty()) {
            throw new IllegalArgumentException("cannot calibrate: no query has a hit that scores above 0");
        }
        return new LogisticFit(observations).solve();
    }

    /** The probability that this calibration gives an observed hit. */
    public double probability(Observation hit) {
        return probability(hit.evidence());
    }

    /**
     * Returns the probabilities of a query's hits, whose scores come best first. Scores that differ get probabilities
     * that differ, so sorting by them gives the same ranking.
     */
    public float[] probabilities(double[] scores) {
        double[] evidence = evidence(scores);
        float[] probabilities = new float[scores.length];
        for (int i = 0; i < scores.length; i++) {
            if (i > 0 && scores[i] == scores[i - 1]) {
                probabilities[i] = probabilities[i - 1];
            } else if (scores[i] > 0) {
                float ceiling = Math.nextDown(i == 0 ? 1 : probabilities[i - 1]);
                float floor = (scores.length - i) * Float.MIN_VALUE; // leaves room for the hits below
                probabilities[i] = Math.max(floor, Math.min(ceiling, (float) probability(evidence[i])));
            }
        }
        return probabilities;
    }

    /** Returns the same hits in the same order, with probabilities for scores. */
    public TopDocs apply(TopDocs top) {
        ScoreDoc[] hits = top.scoreDocs;
        float[] probabilities =
                probabilities(Arrays.stream(hits).mapToDouble(hit -> hit.score).toArray());
        ScoreDoc[] calibrated = new ScoreDoc[hits.length];
        Arrays.setAll(calibrated, i -> new ScoreDoc(hits[i].doc, probabilities[i], hits[i].shardIndex));
        return new TopDocs(top.totalHits, calibrated);
    }

    /** Explains the probabilities of a query's hits, given the explanations of their scores, best first. */
    public List<Explanation> explain(List<Explanation> explained) {
        double[] scores = explained.stream()
                .mapToDouble(score -> score.getValue().doubleValue())
                .toArray();
        float[] probabilities = probabilities(scores);
        return IntStream.range(0, scores.length)
                .mapToObj(i -> Explanation.match(
                        probabilities[i],
                        "probability, computed as sigmoid(alpha * ln(score / mean) + bias) from:",
                        explained.get(i),
                        Explanation.match(alpha, "alpha, how much a score that stands out is believed"),
                        Explanation.match(bias, "bias, the log odds of a hit with the mean score"),
                        Explanation.match(mean(scores), "mean, of the query's first ten scores")))
                .toList();
    }

    private static double mean(double[] scores) {
        return Arrays.stream(scores).limit(DEPTH).sum() / DEPTH;
    }

    private double probability(double evidence) {
        return sigmoid(alpha * evidence + bias);
    }

    static double sigmoid(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }

    static double[] evidence(double[] scores) {
        double mean = mean(scores);
        return Arrays.stream(scores).map(score -> Math.log(score / mean)).toArray();
    }
}
