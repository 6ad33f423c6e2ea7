package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.TaskExecutor;
import org.apache.lucene.util.IOFunction;
import org.jeoul.cli.HitPrinter.Answer;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.experiment.Probabilities;
import org.jeoul.experiments.index.Filter;
import org.jeoul.experiments.index.Hit;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.index.TextQuery;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.TextFile;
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
            "  jeoul search my-index \"출산휴가\" --filter team=hr --format json",
            "  jeoul search my-index --queries queries.jsonl -k 1000 --format trec > run.txt",
            "  jeoul search my-index --queries - --format json"
        })
final class SearchCommand extends Subcommand {
    /** So many queries of a file are answered at once, on all cores, and then printed. */
    private static final int BATCH_SIZE = 64;

    @Mixin
    private SourceOptions source = new SourceOptions();

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "QUERY",
            description = "Plain text, never syntax. Put -- before a query that starts with a dash.")
    private @Nullable String query;

    @Option(
            names = "--queries",
            paramLabel = "FILE",
            description =
                    "Runs each query of a file or a BEIR folder. With -, answers each line of standard input at once.")
    private @Nullable Path queries;

    @Option(names = "-k", paramLabel = "N", description = "Hits for each query. Default: 10.")
    private int k = 10;

    @Option(
            names = "--filter",
            paramLabel = "KEY=VALUE",
            description = "Hits must have this metadata. Repeat it: every key must match, with any of its values.")
    private List<String> filters = new ArrayList<>();

    @Option(names = "--explain", description = "Shows the arithmetic of each score, in a row for each term.")
    private boolean explain;

    @Option(names = "--tree", description = "Like --explain, but shows the whole tree of arithmetic.")
    private boolean tree;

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

    /** Fitted when first needed: for keyword scores under false, and for fused ones under true. */
    private final Map<Boolean, @Nullable Probabilities> calibrations = new HashMap<>();

    @Override
    public Integer call() throws IOException {
        if (k < 1) {
            throw new BadInputException("-k must be at least 1, not " + k);
        }
        if ((explain || tree) && format == HitPrinter.Format.TREC) {
            throw new BadInputException("a TREC run has no room for --explain; use --format table or json");
        }
        if ((query == null) == (queries == null) || (vector != null && query == null)) {
            throw new BadInputException("give either a QUERY, with its --vector if any, or --queries FILE");
        }
        MinMatch words = match.words();
        Filter filter = Filter.parse(filters);
        boolean conversation = TextFile.STANDARD_INPUT.equals(queries);
        if (conversation && source.path().equals(queries)) {
            throw new BadInputException("standard input cannot hold both the documents and the queries");
        }
        HitPrinter printer = new HitPrinter(format, tree, queries != null, out(), colourOut(), err());
        try (SearchIndex index = source.open()) {
            checkAgainst(index, filter);
            IOFunction<SearchIndex, ModelSearcher> searchers =
                    commit -> model.ranker(commit).matching(words).filtered(filter);
            if (conversation) {
                Conversation.Search one =
                        (searcher, topic) -> search(searcher, List.of(SearchRequest.of(topic, k)), printer);
                return new Conversation(index, searchers, queryReading(), printer).answer(System.in, one);
            }
            search(searchers.apply(index), requests(index), printer);
        }
        return Jeoul.DONE;
    }

    private List<SearchRequest> requests(SearchIndex index) throws IOException {
        List<Topic> topics;
        if (queries != null) {
            topics = Topic.readAll(queries, index.analysis().reading(queryReading()));
        } else {
            Topic topic = new Topic("1", Objects.requireNonNull(query));
            topics = List.of(vector == null ? topic : topic.withVector(vector));
        }
        return topics.stream().map(topic -> SearchRequest.of(topic, k)).toList();
    }

    private ReadOptions queryReading() {
        return topicOptions.addTo(source.readOptions());
    }

    private void checkAgainst(SearchIndex index, Filter filter) throws IOException {
        if (vector != null && !index.hasVectors()) {
            throw new BadInputException("--vector needs documents that have a vector, and these have none");
        }
        for (Filter.Condition condition : filter.conditions()) {
            if (!index.hasKey(condition.key())) {
                err().println("jeoul: warning: no document has the key " + BadInputException.quote(condition.key()));
            }
        }
    }

    private void search(ModelSearcher searcher, List<SearchRequest> requests, HitPrinter printer) throws IOException {
        boolean hybrid = !keywordsOnly
                && searcher.index().hasVectors()
                && requests.stream().anyMatch(request -> request.topic().vector() != null);
        Fusion fusion = hybrid ? fusionOptions.fusion() : null;
        if (!calibrations.containsKey(hybrid)) {
            calibrations.put(hybrid, calibration.calibrate(searcher, fusion, queryReading(), err()));
        }
        Probabilities probabilities = calibrations.get(hybrid);
        for (int from = 0; from < requests.size(); from += BATCH_SIZE) {
            List<Callable<Answer>> searches = new ArrayList<>();
            for (SearchRequest request : requests.subList(from, Math.min(from + BATCH_SIZE, requests.size()))) {
                searches.add(() -> answer(searcher.filtered(request.filter()), request, fusion, probabilities));
            }
            for (Answer answer : new TaskExecutor(ForkJoinPool.commonPool()).invokeAll(searches)) {
                printer.print(answer);
            }
        }
    }

    private Answer answer(
            ModelSearcher filtered,
            SearchRequest request,
            @Nullable Fusion fusion,
            @Nullable Probabilities probabilities)
            throws IOException {
        Topic topic = request.topic();
        ModelSearcher searcher = filtered.forQuery(topic.text());
        TextQuery built = searcher.query(topic.text());
        int depth = probabilities == null ? request.k() : Math.max(request.k(), Calibration.DEPTH);
        List<Hit> hits = searcher.search(topic, built, depth, fusion);
        List<Explanation> explanations = explain || tree ? searcher.explain(topic, depth, fusion) : List.of();
        if (probabilities != null) {
            hits = probabilities.apply(hits);
            explanations = explanations.isEmpty() ? explanations : probabilities.explain(explanations);
        }
        return new Answer(topic, searcher, built, first(request.k(), hits), first(request.k(), explanations));
    }

    private static <T> List<T> first(int count, List<T> list) {
        return list.subList(0, Math.min(count, list.size()));
    }
}
