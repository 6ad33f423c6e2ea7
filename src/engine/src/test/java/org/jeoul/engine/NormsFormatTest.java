package org.jeoul.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.FieldInvertState;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.Similarity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NormsFormatTest {
    private static final String TYPE = "index.similarity.a.type";
    private static final String EXACT = "index.similarity.a.exact_lengths";
    private static final String MARK = "index.jeoul.wide_norms.a";
    private static final String CREATED = "index.creation_date";

    private static EngineSettings settings(Map<String, String> values) {
        return EngineSettings.of(values.keySet(), key -> List.of(values.get(key)));
    }

    @Test
    void marksOnlyOurSimilaritiesThatDoNotDecline() {
        EngineSettings index = settings(Map.of(
                TYPE,
                "jeoul_bm25",
                "index.similarity.ab.type",
                "BM25",
                "index.similarity.c.type",
                "jeoul_tfidf",
                "index.similarity.c.exact_lengths",
                "false"));
        assertEquals(Map.of(EXACT, "true", MARK, "1"), NormsFormat.markNewIndex(index));
    }

    @ParameterizedTest
    @CsvSource({
        "BM25, true, 1, has stored exact lengths",
        "jeoul_bm25, false, 1, has stored exact lengths",
        "jeoul_bm25, true, , created without them",
        "jeoul_bm25, true, 2, knows format 1 only"
    })
    void refusesSettingsThatDisagreeWithTheMark(String type, String exact, String mark, String cause) {
        Map<String, String> index = new HashMap<>(Map.of(CREATED, "1", TYPE, type, EXACT, exact));
        if (mark != null) {
            index.put(MARK, mark);
        }
        String message = assertThrows(IllegalArgumentException.class, () -> NormsFormat.check(settings(index)))
                .getMessage();
        assertTrue(message.contains("[a]") && message.contains(cause), message);
    }

    /** Format 1 is the length above Lucene's own byte. Indexes hold these numbers, so they may never change. */
    @ParameterizedTest
    @CsvSource({"1, 257", "41, 10536", "1001, 256343"})
    void writesFormatOne(int length, long norm) {
        FieldInvertState field =
                new FieldInvertState(10, "text", IndexOptions.DOCS_AND_FREQS, length, length, 0, 0, 1, length);
        Similarity exact = SimilarityTypes.create(settings(Map.of("type", "jeoul_bm25", "exact_lengths", "true")));
        Similarity rounded = SimilarityTypes.create(settings(Map.of("type", "jeoul_bm25")));
        assertEquals(norm, exact.computeNorm(field));
        assertEquals(new BM25Similarity().computeNorm(field), rounded.computeNorm(field));
    }
}
