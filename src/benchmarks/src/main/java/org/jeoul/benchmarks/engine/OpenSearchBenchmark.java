package org.jeoul.benchmarks.engine;

import java.net.URI;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The node that the benchmark talks to. */
@Command(
        name = "opensearch",
        aliases = "elasticsearch",
        description = "Times the plugin beside stock BM25 and Nori, on a node that has both plugins.",
        subcommands = {Loading.class, Searching.class, Agreement.class})
public final class OpenSearchBenchmark {
    @Option(names = "--url", required = true, description = "The node, such as http://localhost:9200.")
    private @Nullable URI url;

    EngineClient node() {
        return new EngineClient(Objects.requireNonNull(url));
    }
}
