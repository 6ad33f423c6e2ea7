package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.experiment.Probabilities;
import org.jeoul.experiments.index.Hit;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.korean.MinMatch;
import org.jeoul.search.calibration.Calibration;
import org.jeoul.search.fusion.Fusion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Ranks the documents of an index or a corpus for a query.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  jeoul search test-corpora/korean-sample \"전세 보증금 반환\" --explain",
            "  jeoul search my-index \"refund policy\" --model sklearn --fields title^2,text",
            "  jeoul search my-index \"아이폰 케이스\" --operator and",
            "  jeoul search my-index --queries queries.jsonl -k 1000 --format trec > run.txt"
        })
final class SearchCommand extends Subcommand {
    /** Bounds the memory that a file of queries takes. */
    private static final int HITS_PER_BATCH = 200_000;

    private static final int SMALLEST_BATCH = 16;

    @Mixin
    private SourceOptions source = new SourceOptions();

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "QUERY",
            description = "Plain text, never syntax. Put -- before a query that starts with a dash.")
    private @Nullable String query;

    @Option(names = "--queries", paramLabel = "FILE", description = "Runs each query of a file or a BEIR folder.")
    private @Nullable Path queries;

    @Option(names = "-k", paramLabel = "N", description = "Hits for each query. Default: 10.")
    private int k = 10;

    @Option(names = "--explain", description = "Shows the arithmetic of each score.")
    private boolean explain;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), json or trec.")
    private HitPrinter.Format format = HitPrinter.Format.TABLE;

    @Mixin
    private ModelOptions model = new ModelOptions();

    @Mixin
    private MatchOptions match = new MatchOptions();

    @Mixin
    private TopicOptions topicOptions = new TopicOptions();

    @Option(names = "--vector", paramLabel = "JSON", description = "QUERY's vector, such as [0.1,0.2].")
    private @Nullable String vector;

    @Option(names = "--keywords-only", description = "Ignores the queries' vectors.")
    private boolean keywordsOnly;

    @Mixin
    private FusionOptions fusionOptions = new FusionOptions();

    @Mixin
    private CalibrationOptions calibration = new CalibrationOptions();

    @Override
    public Integer call() throws IOException {
        if (k < 1) {
            throw new BadInputException("-k must be at least 1, not " + k);
        }
        if (explain && format == HitPrinter.Format.TREC) {
            throw new BadInputException("a TREC run has no room for --explain; use --format table or json");
        }
        MinMatch words = match.words();
        List<Topic> topics = topics();
        try (SearchIndex index = source.open()) {
            if (vector != null && !index.hasVectors()) {
                throw new BadInputException("--vector needs documents that have a vector, and these have none");
            }
            search(model.ranker(index).matching(words), topics);
        }
        return Jeoul.DONE;
    }

    private void search(ModelSearcher searcher, List<Topic> topics) throws IOException {
        boolean hybrid = !keywordsOnly
                && searcher.index().hasVectors()
                && topics.stream().anyMatch(topic -> topic.vector() != null);
        Fusion fusion = hybrid ? fusionOptions.fusion() : null;
        Probabilities probabilities = calibration.calibrate(searcher, fusion, queryReading(), err());
        int depth = probabilities == null ? k : Math.max(k, Calibration.DEPTH);
        HitPrinter printer = new HitPrinter(searcher, format, explain, queries != null, out(), err());
        int batchSize = Math.max(SMALLEST_BATCH, HITS_PER_BATCH / depth);
        for (int from = 0; from < topics.size(); from += batchSize) {
            List<Topic> batch = topics.subList(from, Math.min(from + batchSize, topics.size()));
            List<List<Hit>> results = searcher.searchAll(batch, depth, fusion);
            for (int i = 0; i < batch.size(); i++) {
                List<Hit> hits = probabilities == null ? results.get(i) : probabilities.apply(results.get(i));
                printer.print(batch.get(i), hits.subList(0, Math.min(k, hits.size())));
            }
        }
    }

    private ReadOptions queryReading() {
        return topicOptions.addTo(source.readOptions());
    }

    private List<Topic> topics() throws IOException {
        if (query != null && queries == null) {
            Topic topic = new Topic("1", query);
            return List.of(vector == null ? topic : topic.withVector(vector));
        }
        if (queries != null && query == null && vector == null) {
            return Topic.readAll(queries, queryReading());
        }
        throw new BadInputException("give either a QUERY, with its --vector if any, or --queries FILE");
    }
}
