package org.jeoul.experiments.verify;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.similarity.compare.Recomputation;
import org.jeoul.similarity.compare.Recomputation.Outcome;
import org.jeoul.similarity.compare.ScoreTree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files are responses of OpenSearch 3.8 and Elasticsearch 8.19 and 9.5. */
class EngineHitTest {
    private static final Path RESPONSES = Path.of(System.getProperty("jeoul.root"), "test-corpora", "engine-responses");

    private static String response(String name) throws IOException {
        return Files.readString(RESPONSES.resolve(name + ".json"));
    }

    @ParameterizedTest
    @CsvSource({
        "elasticsearch8-stock-explain, 1, elasticsearch-bm25",
        "elasticsearch9-tfidf-search, 3, tfidf",
        "opensearch-ours-explain, 1, bm25",
        "opensearch-stock-explain, 1, lucene-bm25",
        "opensearch-stock-search, 3, lucene-bm25"
    })
    void confirmsRealResponses(String name, int count, String model) throws IOException {
        List<EngineHit> hits = EngineHit.parse(response(name));
        assertEquals(count, hits.size());
        for (EngineHit hit : hits) {
            assertEquals(List.of(), hit.faults());
            assertEquals(List.of(), Recomputation.of(hit.explanation()).find(Outcome.UNCHECKED));
        }
        assertEquals(
                model,
                ScoreTree.of(hits.getFirst().explanation())
                        .model()
                        .orElseThrow()
                        .toString());
    }

    @Test
    void readsAMiss() throws IOException {
        EngineHit hit =
                EngineHit.parse(response("opensearch-stock-explain-nomatch")).getFirst();
        assertFalse(hit.explanation().isMatch());
        assertEquals(List.of(), hit.faults());
    }

    @Test
    void catchesAChangedCountAndAScoreThatIsNotTheRoot() throws IOException {
        EngineHit changed = EngineHit.parse(response("opensearch-stock-explain").replaceFirst("60\\.0", "61.0"))
                .getFirst();
        assertEquals(1, changed.faults().size());
        assertTrue(
                changed.faults().getFirst().contains("= tf, computed as"),
                changed.faults().toString());

        String hit = "{\"_id\": 7, \"_score\": %s, \"_source\": {\"value\": 1, \"description\": \"\"},"
                + " \"_explanation\": {\"value\": 1.5, \"description\": \"*:*\"}}";
        List<EngineHit> hits = EngineHit.parse(hit.replace("%s", "2.0") + hit.replace("%s", "null"));
        assertEquals(
                List.of(List.of("the hit's score is 2.0, but its explanation's is 1.5"), List.of()),
                hits.stream().map(EngineHit::faults).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"hits": {"hits": [{"_id": "1", "_score": 1.0}]}}   | search with "explain": true
            {"hits": {"hits": []}}                              | the search has no hits
            {"_id": "9", "matched": false}                      | the engine has no document "9"
            {"error": {"reason": "no such index"}}              | answered with an error: "no such index"
            {"value": "NaN", "description": "x"}                | "NaN" is not a number
            {"value": 1, "description": "x", "details": [{}]}   | needs a value and a description
            {"value": 1, "description": "x"                     | response:1: not valid JSON
            {"name": "x"}                                       | is neither a worked example
            """)
    void saysWhyAResponseIsOfNoUse(String json, String message) {
        String error = assertThrows(BadInputException.class, () -> EngineHit.parse(json))
                .getMessage();
        assertTrue(error.contains(message), error);
    }

    private static String nested(int levels) {
        return "{\"value\": 1, \"description\": \"sum of:\", \"details\": [".repeat(levels) + "]}".repeat(levels);
    }

    @Test
    void readsDeepTreesUpToTheLimit() {
        assertEquals(List.of(), EngineHit.parse(nested(250)).getFirst().faults());
        for (int levels : new int[] {251, 100_000}) {
            String error = assertThrows(BadInputException.class, () -> EngineHit.parse(nested(levels)))
                    .getMessage();
            assertTrue(error.contains("deeper than the limit"), error);
        }
    }

    @Test
    void aDamagedResponseIsCheckedOrRefused() throws IOException {
        Random random = new Random(7);
        String response = response("elasticsearch8-stock-explain").replaceAll("\\s+", " ");
        int caught = 0;
        for (int i = 0; i < 1000; i++) {
            StringBuilder text = new StringBuilder(response);
            text.setCharAt(random.nextInt(text.length()), "09-e(){\",".charAt(random.nextInt(9)));
            try {
                for (EngineHit hit : EngineHit.parse(text.toString())) {
                    ScoreTree tree = ScoreTree.of(hit.explanation());
                    caught += hit.faults().isEmpty()
                                    && tree.model().isPresent()
                                    && tree.roundedLengths().size() == 1
                            ? 0
                            : 1;
                }
            } catch (BadInputException expected) {
                caught++;
            }
        }
        assertTrue(caught > 400, caught + " caught");
    }
}
