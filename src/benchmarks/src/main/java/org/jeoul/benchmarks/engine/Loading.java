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
import java.util.stream.Stream;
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
        List<String> bulks = bulks(collection, limit);
        PrintWriter out = spec.commandLine().getOut();
        out.printf(Locale.ROOT, "%-52s %12s %7s%n", "", "documents/s", "ratio");
        double baseline = 0;
        for (Setup setup : setups) {
            seconds(setup, bulks.subList(0, Math.min(WARM_UP_BULKS, bulks.size())));
            double seconds = seconds(setup, bulks);
            baseline = baseline == 0 ? seconds : baseline;
            long documents = parent.node()
                    .send("GET", setup.index() + "/_count")
                    .get("count")
                    .asLong();
            out.printf(Locale.ROOT, "%-52s %,12.0f %7.2f%n", setup.label(), documents / seconds, baseline / seconds);
            // Otherwise this index's flush and merges would run in the next one's time.
            parent.node().send("POST", setup.index() + "/_forcemerge");
        }
        return 0;
    }

    /** A document's id is its place in the collection. Its title and text are two values of one field, as in the command. */
    static List<String> bulks(Path collection, int limit) throws IOException {
        List<Map<String, List<String>>> sources = new ArrayList<>();
        Corpus.read(collection).forEach(document -> {
            if (sources.size() < limit) {
                List<String> values = Stream.of(document.title(), document.text())
                        .filter(value -> !value.isEmpty())
                        .toList();
                sources.add(Map.of(Setup.FIELD, values));
            }
        });
        List<String> bulks = new ArrayList<>();
        for (int first = 0; first < sources.size(); first += BULK_SIZE) {
            bulks.add(
                    EngineClient.bulkBody(first, sources.subList(first, Math.min(first + BULK_SIZE, sources.size()))));
        }
        return bulks;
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
