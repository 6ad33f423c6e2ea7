package org.jeoul.engines;

import static org.jeoul.engines.Json.json;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Two nodes, beside the official Nori plugin. */
class OpenSearchTest extends EngineTest implements FastQueryTests, FailoverTests {
    @Override
    public Engine engine() {
        return Engine.OPENSEARCH;
    }

    @Override
    public Cluster cluster() {
        return cluster;
    }

    @Override
    void start() throws Exception {
        // A cache too small for any one query must change no answer.
        cluster.startPair("jeoul.postings_cache.size: 4kb");
    }

    @Test
    void theOfficialNoriPluginIsUndisturbed() throws IOException {
        try (Index index = Index.create(client(), json("{}"), json("{}"))) {
            assertEquals(List.of("환불", "가능"), KoreanTests.tokens(index, "nori", "환불 불가능"));
            assertEquals(Texts.morphemes("환불 불가능"), KoreanTests.tokens(index, "jeoul_korean", "환불 불가능"));
        }
    }
}
