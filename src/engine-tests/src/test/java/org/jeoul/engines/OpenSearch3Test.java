package org.jeoul.engines;

import static org.jeoul.engines.Json.json;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Two nodes of the newest release, beside the official Nori plugin. */
class OpenSearch3Test extends EngineTest implements FastPathTests, CombinedFieldsTests, FailoverTests, UpgradeTests {
    @Override
    public Engine engine() {
        return Engine.OPENSEARCH3;
    }

    @Override
    void start() throws Exception {
        // A cache too small for any one query must change no answer.
        cluster().startPair("jeoul.postings_cache.size: 4kb");
    }

    @Test
    void theOfficialNoriPluginIsUndisturbed() throws IOException {
        try (Index index = Index.create(client(), json("{}"), json("{}"))) {
            assertEquals(List.of("환불", "가능"), index.tokens("analyzer", "nori", "환불 불가능"));
            assertEquals(Texts.morphemes("환불 불가능"), index.tokens("analyzer", "jeoul_korean", "환불 불가능"));
        }
    }

    @Test
    void theManualMovesAnIndexFromNoriAndBack() throws Exception {
        follow(Manual.of("nori.md").steps());
        client().send("DELETE", "products-nori,products-jeoul");
    }
}
