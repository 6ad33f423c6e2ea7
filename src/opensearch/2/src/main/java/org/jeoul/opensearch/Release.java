package org.jeoul.opensearch;

import java.nio.file.Path;
import org.opensearch.env.Environment;
import org.opensearch.index.IndexModule;

/** What is different in OpenSearch 2. */
final class Release {
    private Release() {}

    static Path configFolder(Environment node) {
        return node.configFile();
    }

    static void addRepairs(IndexModule index) {
        // It has no combined_fields to mend.
    }
}
