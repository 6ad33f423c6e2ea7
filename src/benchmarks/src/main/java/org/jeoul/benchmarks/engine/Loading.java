package org.jeoul.benchmarks.engine;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jeoul.experiments.corpus.Corpus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** Times bulk indexing, from the first request until the documents can be searched. */
@Command(name = "load", description = "Replaces the indexes jeoul-bench-* with a collection, and times that.")
@SuppressWarnings("NullAway.Init")
final class Loading implements Callable<Integer> {
    private static final int BULK_SIZE = 1000;
    private static final int WARM_UP_BULKS = 10;

    @ParentCommand
    private OpenSearchBenchmark parent;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "COLLECTION")
    private Path collection;

    @Option(names = "--documents", description = "Takes only the first so many.")
    private int limit = Integer.MAX_VALUE;

    @Option(names = "--setup", description = "Loads only these: ${COMPLETION-CANDIDATES}.")
    private List<Setup> setups = List.of(Setup.values());

    @Override
    public Integer call() throws IOException {
        List<Map<String, String>> sources = new ArrayList<>();
        Corpus.read(collection).forEach(document -> {
            if (sources.size() < limit) {
                sources.add(Map.of("text", document.contents()));
            }
        });
        List<String> bulks = new ArrayList<>();
        for (int first = 0; first < sources.size(); first += BULK_SIZE) {
            bulks.add(
                    EngineClient.bulkBody(first, sources.subList(first, Math.min(first + BULK_SIZE, sources.size()))));
        }
        PrintWriter out = spec.commandLine().getOut();
        out.printf(Locale.ROOT, "%,d documents%n%-40s %12s %7s%n", sources.size(), "", "documents/s", "ratio");
        double baseline = 0;
        for (Setup setup : setups) {
            seconds(setup, bulks.subList(0, Math.min(WARM_UP_BULKS, bulks.size())));
            double seconds = seconds(setup, bulks);
            baseline = baseline == 0 ? seconds : baseline;
            out.printf(
                    Locale.ROOT, "%-40s %,12.0f %7.2f%n", setup.label(), sources.size() / seconds, baseline / seconds);
            // Otherwise this index's flush and merges would run in the next one's time.
            parent.node().send("POST", setup.index() + "/_forcemerge");
        }
        return 0;
    }

    private double seconds(Setup setup, List<String> bulks) throws IOException {
        EngineClient node = parent.node();
        setup.recreate(node);
        long start = System.nanoTime();
        bulks.parallelStream().forEach(bulk -> {
            try {
                node.bulk(setup.index(), bulk);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        node.send("POST", setup.index() + "/_refresh");
        return (System.nanoTime() - start) / 1e9;
    }
}
