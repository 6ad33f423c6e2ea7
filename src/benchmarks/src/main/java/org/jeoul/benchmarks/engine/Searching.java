package org.jeoul.benchmarks.engine;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.Topic;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** Times top-10 searches. It warms up on half of the queries, and times two passes over the rest. */
@Command(name = "search", description = "Times a collection's queries on the indexes that 'load' has left.")
@SuppressWarnings("NullAway.Init")
final class Searching implements Callable<Integer> {
    @ParentCommand
    private OpenSearchBenchmark parent;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "QUERIES", description = "A BEIR folder or a file of queries.")
    private Path source;

    @Option(names = "--queries", description = "Takes only the first so many.")
    private int limit = Integer.MAX_VALUE;

    @Option(names = "--no-count", description = "Does not count hits. By default the engine counts up to 10,000.")
    private boolean noCount;

    @Option(names = "--merge", description = "First merges each index into one segment.")
    private boolean merge;

    @Override
    public Integer call() throws IOException {
        List<String> queries = Topic.readAll(source, ReadOptions.DEFAULT).stream()
                .map(Topic::text)
                .limit(limit)
                .toList();
        for (Setup setup : Setup.values()) {
            parent.node().send("POST", setup.index() + "/_forcemerge" + (merge ? "?max_num_segments=1" : ""));
            parent.node().send("POST", setup.index() + "/_refresh");
        }
        parent.node().send("POST", Setup.JEOUL.index() + "/_cache/clear");
        run(queries.subList(0, queries.size() / 2));
        List<String> timed = queries.subList(queries.size() / 2, queries.size());
        report("new queries", timed);
        report("queries that were asked before", timed);
        return 0;
    }

    private void report(String title, List<String> timed) throws IOException {
        List<Contender> contenders = run(timed);
        PrintWriter out = spec.commandLine().getOut();
        out.printf(Locale.ROOT, "%d %s; milliseconds, and speed relative to the first row%n", timed.size(), title);
        out.printf(Locale.ROOT, "%-52s %14s %14s %14s%n", "", "query phase", "took", "round trip");
        double[] stock = contenders.getFirst().totals();
        for (Contender contender : contenders) {
            out.printf(Locale.ROOT, "%-52s", contender.setup.label());
            double[] totals = contender.totals();
            for (int i = 0; i < totals.length; i++) {
                out.printf(Locale.ROOT, " %7.2f %5.2fx", totals[i] / timed.size(), stock[i] / totals[i]);
            }
            out.println();
        }
    }

    /** The contenders take turns, so that a slow moment hits all alike, and none is always first. */
    private List<Contender> run(List<String> queries) throws IOException {
        List<Contender> contenders =
                Stream.of(Setup.values()).map(Contender::new).toList();
        List<Contender> turns = new ArrayList<>(contenders);
        Random random = new Random(0);
        for (String query : queries) {
            Collections.shuffle(turns, random);
            for (Contender contender : turns) {
                contender.search(query);
            }
        }
        return contenders;
    }

    private final class Contender {
        private final Setup setup;
        /** The node adds up the query phases of each group of requests, in nanoseconds. */
        private final String group = UUID.randomUUID().toString();

        private double took;
        private double roundTrips;

        Contender(Setup setup) {
            this.setup = setup;
        }

        void search(String text) throws IOException {
            Map<String, Object> request = new HashMap<>(Map.of("query", setup.query(text), "stats", List.of(group)));
            if (noCount) {
                request.put("track_total_hits", false);
            }
            long start = System.nanoTime();
            JsonNode response = parent.node().send("POST", setup.index() + "/_search", request);
            roundTrips += (System.nanoTime() - start) / 1e6;
            // The node cuts off the fraction of a millisecond, which would flatter the faster side.
            took += response.get("took").asInt() + 0.5;
        }

        double[] totals() throws IOException {
            JsonNode stats = parent.node().send("GET", setup.index() + "/_stats/search?groups=" + group);
            double queryPhase = stats.at("/_all/total/search/groups/" + group + "/query_time_in_millis")
                    .asDouble();
            return new double[] {queryPhase, took, roundTrips};
        }
    }
}
