package org.jeoul.opensearch;

import java.nio.file.Path;
import org.opensearch.env.Environment;
import org.opensearch.index.IndexModule;

/** What is different in OpenSearch 3. */
final class Release {
    private Release() {}

    static Path configFolder(Environment node) {
        return node.configDir();
    }

    static void addRepairs(IndexModule index) {
        index.addSearchOperationListener(new CombinedFieldsRepair());
    }
}
