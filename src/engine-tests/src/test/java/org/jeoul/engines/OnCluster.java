package org.jeoul.engines;

import org.jeoul.benchmarks.engine.EngineClient;

/** Tests that share a running cluster. Each interface that extends this one holds the tests of one subject. */
interface OnCluster {
    Engine engine();

    Cluster cluster();

    default EngineClient client() {
        return cluster().client();
    }
}
