package org.jeoul.benchmarks.topk;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.store.Directory;
import org.jeoul.search.ExactSearcher;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@link ExactSearcher} beside stock Lucene, on one index and one thread. */
@Command(name = "topk", description = "Times ExactSearcher beside stock Lucene's BM25.")
public final class TopKBenchmark implements Callable<Integer> {
    enum Case {
        THROUGHPUT,
        OPERATORS,
        COUNTING,
        COSINE,
        FILTERS,
        BUDGET,
        SMALL,
        COLD,
        UPDATES,
        LARGE,
        TENFOLD
    }

    @Mixin
    private StockIndex index = new StockIndex();

    @Option(names = "--case", split = ",", description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
    private List<Case> cases = List.of(Case.values());

    @Option(names = "-k", split = ",", description = "Numbers of hits (default: 10,100,1000).")
    private List<Integer> depths = List.of(10, 100, 1000);

    @Option(names = "--segments", split = ",", description = "one, many or both (the default).")
    private List<String> layouts = List.of("one", "many");

    @Option(names = "--budget", description = "The cache's megabytes (default: ${DEFAULT-VALUE}).")
    private long megabytes = 256;

    @Option(
            names = "--with",
            paramLabel = "COLLECTION",
            description =
                    "For the large and tenfold cases: a BEIR folder whose documents are added and whose queries are asked.")
    private @Nullable Path other;

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        Track track = new Track(
                index,
                megabytes << 20,
                depths,
                Objects.requireNonNull(spec).commandLine().getOut());
        track.print("Vector module: "
                + (ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent() ? "on" : "off"));
        track.print(Race.header("stock"));
        for (String layout : layouts) {
            try (Directory directory = index.open(layout.equals("one"));
                    DirectoryReader reader = DirectoryReader.open(directory)) {
                track.print(
                        reader.numDocs() + " documents in " + reader.leaves().size() + " segments");
                track.compile(reader);
                run(new QueryCases(track, reader), new IndexCases(track, directory), layout.equals(layouts.getFirst()));
            }
        }
        return 0;
    }

    /** The cases that make an index of their own run once. */
    private void run(QueryCases queries, IndexCases indexes, boolean first) throws IOException {
        for (Case one : cases) {
            switch (one) {
                case THROUGHPUT -> queries.throughput();
                case OPERATORS -> queries.operators();
                case COUNTING -> queries.counting();
                case COSINE -> queries.cosine();
                case FILTERS -> queries.filters();
                case BUDGET -> queries.budget();
                case COLD -> indexes.cold();
                case UPDATES -> indexes.updates();
                case SMALL -> {
                    if (first) {
                        indexes.small();
                    }
                }
                case LARGE, TENFOLD -> {
                    if (first && other != null) {
                        indexes.newTerms(other, one == Case.LARGE ? 1 : 10);
                    }
                }
            }
        }
    }
}
