package org.jeoul.benchmarks.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** Counts the queries for which a node's top ten are those of {@code jeoul search}. */
@Command(name = "agree", description = "Compares the plugin's rankings of a collection with the command's.")
@SuppressWarnings("NullAway.Init")
final class Agreement implements Callable<Integer> {
    private static final int K = 10;

    @ParentCommand
    private OpenSearchBenchmark parent;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "COLLECTION", description = "A BEIR folder.")
    private Path collection;

    @Override
    public Integer call() throws IOException {
        EngineClient node = parent.node();
        Setup.JEOUL.recreate(node);
        for (String bulk : Loading.bulks(collection, Integer.MAX_VALUE)) {
            node.bulk(Setup.JEOUL.index(), bulk);
        }
        node.send("POST", Setup.JEOUL.index() + "/_refresh");

        List<Topic> topics = Topic.readAll(collection, ReadOptions.DEFAULT);
        int sameOrder = 0;
        int sameFirst = 0;
        int shared = 0;
        int hits = 0;
        Analysis korean = Analysis.named("korean");
        try (SearchIndex index = SearchIndex.of(Corpus.read(collection), korean)) {
            ModelSearcher searcher = index.searcher(korean.defaultModel());
            for (Topic topic : topics) {
                List<String> ours = new ArrayList<>();
                searcher.search(topic.text(), K).forEach(hit -> ours.add(String.valueOf(hit.doc())));
                Map<String, Object> request = Map.of("query", Setup.JEOUL.query(topic.text()), "_source", false);
                List<String> theirs = node.send("POST", Setup.JEOUL.index() + "/_search", request)
                        .findValuesAsText("_id");
                sameOrder += ours.equals(theirs) ? 1 : 0;
                sameFirst += ours.stream().findFirst().equals(theirs.stream().findFirst()) ? 1 : 0;
                shared += (int) theirs.stream().filter(ours::contains).count();
                hits += ours.size();
            }
        }
        spec.commandLine()
                .getOut()
                .printf(
                        Locale.ROOT,
                        "Of %d queries, %d have the same top ten in the same order, and %d the same first hit.%n"
                                + "%.1f%% of the command's hits are among the node's.%n",
                        topics.size(),
                        sameOrder,
                        sameFirst,
                        100.0 * shared / hits);
        return 0;
    }
}
