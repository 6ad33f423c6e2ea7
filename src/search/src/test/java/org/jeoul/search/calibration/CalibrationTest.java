package org.jeoul.search.calibration;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TotalHits;
import org.jeoul.similarity.compare.Recomputation;
import org.junit.jupiter.api.Test;

class CalibrationTest {
    @Test
    void probabilitiesFollowTheFormula() {
        // The mean of ten scores is 1, so the odds are score^2 / 4.
        Calibration calibration = new Calibration(2, -Math.log(4));
        ScoreDoc[] hits = {new ScoreDoc(7, 6), new ScoreDoc(3, 2), new ScoreDoc(5, 2), new ScoreDoc(1, 0)};
        ScoreDoc[] calibrated =
                calibration.apply(new TopDocs(new TotalHits(4, TotalHits.Relation.EQUAL_TO), hits)).scoreDocs;
        float[] expected = {0.9f, 0.5f, 0.5f, 0};
        for (int i = 0; i < hits.length; i++) {
            assertEquals(hits[i].doc, calibrated[i].doc);
            assertEquals(expected[i], calibrated[i].score, 1e-7);
        }
        assertArrayEquals(expected, calibration.probabilities(new double[] {600, 200, 200, 0}), 1e-7f);
    }

    @Test
    void fittingRecoversTheTruth() {
        Random random = new Random(3);
        List<Observation> observations = random.doubles(30_000, -1, 1)
                .mapToObj(x -> new Observation(x, random.nextDouble() < 1 / (1 + Math.exp(-(6 * x - 2)))))
                .toList();
        Calibration fitted = Calibration.fit(observations);
        assertEquals(6, fitted.alpha(), 0.2);
        assertEquals(-2, fitted.bias(), 0.1);
        assertTrue(new CalibrationError().add(fitted, observations).expected() < 0.01);
    }

    @Test
    void scoresThatSayNothingOrTheOppositeGiveTheShareRelevant() {
        for (double evidence : new double[] {0, 1}) {
            List<Observation> contrary = List.of(new Observation(evidence, false), new Observation(-evidence, true));
            assertEquals(0.5, Calibration.fit(contrary).probability(contrary.getFirst()), 0.01);
        }
    }

    @Test
    void theRankingSurvivesProbabilitiesThatRoundToZeroOrOne() {
        Random random = new Random(4);
        for (int round = 0; round < 200; round++) {
            double[] scores = random.ints(1 + random.nextInt(300), -50, 1)
                    .sorted()
                    .mapToDouble(i -> -i)
                    .toArray();
            float[] p = new Calibration(Math.pow(10, random.nextInt(-7, 4)), random.nextInt(-200, 200))
                    .probabilities(scores);
            assertTrue(p[0] < 1 && p[p.length - 1] >= 0);
            for (int i = 1; i < scores.length; i++) {
                assertEquals(Double.compare(scores[i - 1], scores[i]), Float.compare(p[i - 1], p[i]));
            }
        }
    }

    /** The mean of ten scores is 1, so the first has the odds 6 * 6 * e. */
    @Test
    void aProbabilityIsExplainedFromItsScore() {
        List<Explanation> explained = new Calibration(2, 1)
                .explain(List.of(Explanation.match(6f, "weight"), Explanation.match(4f, "weight")));
        assertEquals(
                36 * Math.E / (1 + 36 * Math.E), explained.getFirst().getValue().doubleValue(), 1e-6);
        explained.forEach(hit -> assertTrue(Recomputation.of(hit).holds(), hit::toString));
    }

    @Test
    void errorsOfAWorkedExample() {
        // Two hits at 0.5, one relevant; two at 0.75, neither.
        double ln3 = Math.log(3);
        CalibrationError error = new CalibrationError()
                .add(
                        new Calibration(1, 0),
                        List.of(
                                new Observation(0, true),
                                new Observation(0, false),
                                new Observation(ln3, false),
                                new Observation(ln3, false)));
        assertEquals(0.375, error.expected(), 1e-12);
        assertEquals((0.25 + 0.5625) / 2, error.brier(), 1e-12);
    }
}
