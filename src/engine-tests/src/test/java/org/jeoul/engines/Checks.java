package org.jeoul.engines;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import org.jeoul.benchmarks.engine.EngineClient;
import org.junit.jupiter.api.function.Executable;

/** Assertions about a node's answers. */
final class Checks {
    private static final double TOLERANCE = 1e-6;

    private Checks() {}

    static void assertScores(Map<Integer, Double> expected, Map<Integer, Double> actual) {
        assertTop(expected, actual, Index.ALL);
    }

    /** The hits are the best of those expected, in order and each with its score. Ties may fall either way. */
    static void assertTop(Map<Integer, Double> expected, Map<Integer, Double> actual, int size) {
        assertFalse(expected.isEmpty(), "the query should have hits");
        assertEquals(Math.min(size, expected.size()), actual.size(), "hits");
        Iterator<Double> best =
                expected.values().stream().sorted(Comparator.reverseOrder()).iterator();
        actual.forEach((id, score) -> {
            assertTrue(expected.containsKey(id), "document " + id + " should be no hit");
            assertEquals(expected.get(id), score, score * TOLERANCE, "score of document " + id);
            assertEquals(best.next(), score, score * TOLERANCE, "rank of document " + id);
        });
    }

    /** The request gets a 400 that names the cause. */
    static void assertRefused(String cause, Executable request) {
        String answer = assertThrows(EngineClient.Refusal.class, request).getMessage();
        assertTrue(answer.startsWith("400 ") && answer.contains(cause), answer);
    }
}
