package org.jeoul.engines;

import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;

/** Runs the tests that hold for every engine on one cluster. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class EngineTest
        implements SimilarityTests,
                NormsTests,
                KoreanTests,
                TextTypeTests,
                ChainTests,
                MatchTests,
                ExplanationTests,
                ManualTests {
    private Cluster cluster;

    @BeforeAll
    void installAndStart() throws Exception {
        cluster = new Cluster(engine());
        start();
    }

    void start() throws Exception {
        cluster.startAlone();
    }

    @Override
    public Cluster cluster() {
        return cluster;
    }

    @AfterAll
    void stop() throws IOException {
        cluster.close();
    }
}
