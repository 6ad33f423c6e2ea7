package org.jeoul.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TaskExecutor;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TopScoreDocCollectorManager;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Evaluator;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.eval.Ranking;
import org.jeoul.experiments.eval.Run;
import org.jeoul.experiments.experiment.Grid;
import org.jeoul.experiments.experiment.TestCollection;
import org.jeoul.experiments.experiment.Tuning;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.index.Token;
import org.jeoul.similarity.Models;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Jeoul's time includes analysing the queries and computing nDCG@10; stock Lucene's is that of searching alone. */
@Command(name = "grid", description = "Times a 100-point k1 by b grid beside 100 stock Lucene runs, both on all cores.")
final class GridBenchmark implements Callable<Integer> {
    private static final int TOP = 10;
    private static final int TRIAL_RUNS = 2;

    @Parameters(paramLabel = "COLLECTION", description = "A BEIR folder.")
    private Path folder = Path.of("");

    @Option(names = "--analyzer", description = "Default: nori.")
    private String analyzer = "nori";

    @Option(names = "--stock-runs", description = "Times only this many stock runs, and scales up. Default: 100.")
    private int stockPoints = 100;

    private int hitsCounted = TOP;

    @Override
    public Integer call() throws IOException {
        TestCollection collection = TestCollection.of(folder);
        Judgements judgements = Judgements.read(collection.judgements());
        List<Topic> topics = Topic.readAll(collection.queries(), ReadOptions.DEFAULT).stream()
                .filter(topic -> !judgements.grades(topic.id()).isEmpty())
                .toList();
        Evaluator ndcg = new Evaluator(Evaluator.of("ndcg_cut." + TOP).measures(), 1, 1000, true);
        try (SearchIndex index = SearchIndex.of(Corpus.read(folder), Analysis.named(analyzer))) {
            List<Query> queries = stockQueries(index, topics);
            List<Map<String, String>> points = Grid.DEFAULT.points();
            chooseStockSetting(index, queries, points.subList(0, TRIAL_RUNS));
            double stock = stockRuns(index, queries, points.subList(0, stockPoints)) * points.size() / stockPoints;
            System.out.printf(
                    Locale.ROOT,
                    "stock Lucene, 100 runs of %d queries (%d timed): %.2f s%n",
                    topics.size(),
                    stockPoints,
                    stock);

            for (String model : List.of("lucene-bm25", "bm25")) {
                long start = System.nanoTime();
                Tuning tuning = Tuning.map(Grid.DEFAULT, Models.parse(model), index, topics, judgements, ndcg);
                double seconds = (System.nanoTime() - start) / 1e9;
                System.out.printf(
                        Locale.ROOT,
                        "grid, %s: %.2f s, %.1f times as fast; nDCG@10 %.4f at %s, where stock Lucene has %.4f%n",
                        model,
                        seconds,
                        stock / seconds,
                        tuning.fitted().get(points.indexOf(tuning.best())),
                        Grid.describe(tuning.best()),
                        ndcg.evaluate(judgements, run(index, topics, search(index, queries, tuning.best())))
                                .overall(tuning.measure()));
            }
        }
        return 0;
    }

    private static List<Query> stockQueries(SearchIndex index, List<Topic> topics) throws IOException {
        List<Query> queries = new ArrayList<>();
        for (Topic topic : topics) {
            BooleanQuery.Builder any = new BooleanQuery.Builder();
            for (Token token : Token.all(index.analysis().analyzer(), topic.text())) {
                any.add(new TermQuery(new Term(SearchIndex.CONTENTS, token.term())), Occur.SHOULD);
            }
            queries.add(new IndexSearcher(index.reader()).rewrite(any.build()));
        }
        return queries;
    }

    /** Lucene skips only once it has counted enough hits, which on a small index may not pay. This warms it up too. */
    private void chooseStockSetting(SearchIndex index, List<Query> queries, List<Map<String, String>> points)
            throws IOException {
        Map<Integer, Double> seconds = new HashMap<>();
        for (int counted : List.of(TOP, Integer.MAX_VALUE, TOP, Integer.MAX_VALUE)) {
            hitsCounted = counted;
            seconds.put(counted, stockRuns(index, queries, points));
        }
        hitsCounted = Collections.min(seconds.entrySet(), Map.Entry.comparingByValue())
                .getKey();
        System.out.println("stock Lucene's trial seconds, by hits counted: " + seconds);
    }

    /** Returns the seconds taken. */
    private double stockRuns(SearchIndex index, List<Query> queries, List<Map<String, String>> points)
            throws IOException {
        List<Callable<Integer>> runs = new ArrayList<>();
        points.forEach(point -> runs.add(() -> search(index, queries, point).size()));
        long start = System.nanoTime();
        new TaskExecutor(ForkJoinPool.commonPool()).invokeAll(runs);
        return (System.nanoTime() - start) / 1e9;
    }

    private List<TopDocs> search(SearchIndex index, List<Query> queries, Map<String, String> point) throws IOException {
        IndexSearcher searcher = new IndexSearcher(index.reader());
        searcher.setSimilarity(new BM25Similarity(Float.parseFloat(point.get("k1")), Float.parseFloat(point.get("b"))));
        List<TopDocs> found = new ArrayList<>();
        for (Query query : queries) {
            found.add(searcher.search(query, new TopScoreDocCollectorManager(TOP, hitsCounted)));
        }
        return found;
    }

    private static Run run(SearchIndex index, List<Topic> topics, List<TopDocs> found) throws IOException {
        Map<String, Ranking> rankings = new HashMap<>();
        for (int i = 0; i < topics.size(); i++) {
            Ranking.Builder ranking = new Ranking.Builder();
            for (ScoreDoc hit : found.get(i).scoreDocs) {
                ranking.add(index.id(hit.doc), hit.score);
            }
            rankings.put(topics.get(i).id(), ranking.build());
        }
        return new Run("stock", rankings);
    }
}
