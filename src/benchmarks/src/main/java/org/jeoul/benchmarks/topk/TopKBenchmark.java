package org.jeoul.benchmarks.topk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.MultiReader;
import org.apache.lucene.index.ReaderManager;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.jeoul.search.ExactSearcher;
import org.jeoul.search.PostingsCache;
import org.jeoul.similarity.Models;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@link ExactSearcher} beside stock Lucene, on one index and one thread. */
@Command(name = "topk", description = "Times ExactSearcher beside stock Lucene's BM25.")
public final class TopKBenchmark implements Callable<Integer> {
    private static final int COLD_QUERIES = 100;
    private static final int SMALL_INDEX = 1000;
    private static final int TIED_QUERIES = 10_000;
    private static final int TENFOLD_QUERIES = 600;
    private static final int REFRESHES = 5;
    private static final int COMPILER_ROUNDS = 3;

    enum Case {
        THROUGHPUT,
        COSINE,
        FILTERS,
        SMALL,
        COLD,
        UPDATES,
        BUDGET,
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

    @Spec
    private @Nullable CommandSpec spec;

    private List<QuerySet> sets = List.of();

    @Override
    public Integer call() throws IOException {
        sets = index.querySets();
        print("Vector module: "
                + (ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent() ? "on" : "off"));
        print(Race.header("stock"));
        for (String layout : layouts) {
            try (Directory directory = index.open(layout.equals("one"));
                    DirectoryReader reader = DirectoryReader.open(directory)) {
                print(reader.numDocs() + " documents in " + reader.leaves().size() + " segments");
                compile(reader);
                for (Case one : cases) {
                    switch (one) {
                        case THROUGHPUT -> throughput(reader);
                        case COSINE -> cosine(reader);
                        case FILTERS -> filters(reader);
                        case SMALL -> small();
                        case COLD -> cold(directory);
                        case UPDATES -> updates(directory);
                        case BUDGET -> budget(reader);
                        case TENFOLD -> tenfold(directory);
                    }
                }
            }
        }
        return 0;
    }

    private void print(String line) {
        Objects.requireNonNull(spec).commandLine().getOut().println(line);
    }

    private static ExactSearcher exact(IndexReader reader, String model, PostingsCache cache) {
        ExactSearcher searcher = new ExactSearcher(reader, Models.parse(model));
        searcher.setPostingsCache(cache);
        return searcher;
    }

    private PostingsCache emptyCache() {
        return new PostingsCache(megabytes << 20);
    }

    /** Lets the JIT see every kind of query on both sides, from the halves that are never timed. */
    private void compile(IndexReader reader) throws IOException {
        for (int round = 0; round < COMPILER_ROUNDS; round++) {
            ExactSearcher ours = exact(reader, "bm25", emptyCache());
            for (QuerySet set : sets) {
                List<Query> queries = set.firstHalf(null);
                int k = depths.get(round % depths.size());
                Race.warm(ours, queries, k);
                Race.warm(
                        new IndexSearcher(reader),
                        queries.subList(0, set.sentences() ? queries.size() / 4 : queries.size()),
                        k);
            }
        }
    }

    /** Warms our cache with the first half of the queries, and times the first pass over the second half. */
    private static Race race(IndexSearcher peer, ExactSearcher ours, QuerySet set, @Nullable Query filter, int k)
            throws IOException {
        Race.warm(ours, set.firstHalf(filter), k);
        if (filter != null || peer instanceof ExactSearcher) {
            Race.warm(peer, set.firstHalf(filter), k);
        }
        System.gc();
        return new Race().run(peer, ours, set.secondHalf(filter), k);
    }

    private void throughput(IndexReader reader) throws IOException {
        for (int k : depths) {
            List<Double> logRatios = new ArrayList<>();
            PostingsCache cache = emptyCache();
            ExactSearcher ours = exact(reader, "bm25", cache);
            for (QuerySet set : sets) {
                Race.warm(ours, set.firstHalf(null), k);
            }
            System.gc(); // The warm-up's garbage is no part of the race.
            // Short queries first: they are cut from sentences, which would otherwise fill the cache for them.
            for (QuerySet set : sets.reversed()) {
                Race race = new Race().run(new IndexSearcher(reader), ours, set.secondHalf(null), k);
                print(race.row("k=" + k + " " + set.name()));
                if (set.sentences()) {
                    logRatios.add(Math.log(race.ratio()));
                }
            }
            double mean = Math.exp(logRatios.stream()
                    .mapToDouble(Double::doubleValue)
                    .average()
                    .orElseThrow());
            print(String.format(
                    Locale.ROOT,
                    "k=%d sentences, geometric mean: %.2f; cache %d MB",
                    k,
                    mean,
                    cache.ramBytesUsed() >> 20));
        }
    }

    private void cosine(IndexReader reader) throws IOException {
        for (int k : depths) {
            Race race = race(
                    exact(reader, "bm25", emptyCache()),
                    exact(reader, "sklearn", emptyCache()),
                    sets.getFirst(),
                    null,
                    k);
            print(race.row("k=" + k + " cosine, against our own BM25"));
        }
    }

    private void filters(IndexReader reader) throws IOException {
        for (int oneIn : StockIndex.FILTERS) {
            Query filter = new TermQuery(new Term(StockIndex.ONE_IN, Integer.toString(oneIn)));
            Race race =
                    race(new IndexSearcher(reader), exact(reader, "bm25", emptyCache()), sets.getFirst(), filter, 10);
            print(race.row("k=10 filter that passes 1 in " + oneIn));
        }
        List<Query> tied = Collections.nCopies(TIED_QUERIES, new TermQuery(new Term(StockIndex.ONE_IN, "2")));
        IndexSearcher stock = new IndexSearcher(reader);
        ExactSearcher ours = exact(reader, "bm25", emptyCache());
        new Race().run(stock, ours, tied, 10);
        print(new Race().run(stock, ours, tied, 10).row("k=10 a keyword whose hits all tie"));
    }

    private void small() throws IOException {
        try (Directory directory = new ByteBuffersDirectory();
                IndexWriter writer = index.writer(directory)) {
            Random random = new Random(1);
            for (String text : index.texts().stream().limit(SMALL_INDEX).toList()) {
                writer.addDocument(StockIndex.document(0, text, random));
            }
            try (DirectoryReader reader = DirectoryReader.open(writer)) {
                for (int round = 0; round < COMPILER_ROUNDS; round++) {
                    compile(reader);
                }
                for (QuerySet set : sets) {
                    Race race = race(new IndexSearcher(reader), exact(reader, "bm25", emptyCache()), set, null, 10);
                    print(race.row("k=10 " + reader.numDocs() + " documents, " + set.name()));
                }
            }
        }
    }

    /** A newly opened reader shares nothing with the earlier one. */
    private void cold(Directory directory) throws IOException {
        List<Query> queries =
                sets.getFirst().secondHalf(null).stream().limit(COLD_QUERIES).toList();
        for (boolean withLengths : List.of(true, false)) {
            try (DirectoryReader reader = DirectoryReader.open(directory)) {
                ExactSearcher ours = exact(reader, "bm25", emptyCache());
                if (!withLengths) {
                    long start = System.nanoTime();
                    ours.weighting(StockIndex.TEXT);
                    print("true lengths read in " + (System.nanoTime() - start) / 1_000_000 + " ms");
                }
                Race race = new Race().run(new IndexSearcher(reader), ours, queries, 10);
                print(race.row(
                        "k=10 first " + queries.size() + (withLengths ? " after opening" : " after the lengths")));
            }
        }
    }

    private void updates(Directory directory) throws IOException {
        List<String> texts = index.texts();
        List<Query> queries = sets.getFirst().secondHalf(null);
        Random random = new Random(2);
        PostingsCache cache = emptyCache();
        Race race = new Race();
        try (IndexWriter writer = index.writer(directory);
                ReaderManager readers = new ReaderManager(writer)) {
            int documents = writer.getDocStats().numDocs;
            for (int refresh = -1; refresh < REFRESHES; refresh++) {
                for (int i = 0; i < documents / 100; i++) {
                    int id = random.nextInt(documents);
                    writer.updateDocument(
                            new Term(StockIndex.ID, Integer.toString(id)),
                            StockIndex.document(id, texts.get(random.nextInt(texts.size())), random));
                }
                readers.maybeRefreshBlocking();
                DirectoryReader reader = readers.acquire();
                IndexSearcher stock = new IndexSearcher(reader);
                ExactSearcher ours = exact(reader, "bm25", cache);
                if (refresh < 0) {
                    new Race().run(stock, ours, sets.getFirst().firstHalf(null), 10);
                    System.gc();
                } else {
                    int size = queries.size() / REFRESHES;
                    race.run(stock, ours, queries.subList(refresh * size, (refresh + 1) * size), 10);
                }
                readers.release(reader);
            }
        }
        print(race.row("k=10 1% updated every " + queries.size() / REFRESHES + " queries"));
    }

    /** Ten readers of the index stand for one ten times as large. */
    private void tenfold(Directory directory) throws IOException {
        IndexReader[] copies = new IndexReader[10];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = DirectoryReader.open(directory);
        }
        try (IndexReader reader = new MultiReader(copies)) {
            QuerySet set = sets.getFirst().limit(TENFOLD_QUERIES);
            for (long budget : List.of(megabytes, copies.length * megabytes)) {
                ExactSearcher ours = exact(reader, "bm25", new PostingsCache(budget << 20));
                print(race(new IndexSearcher(reader), ours, set, null, 10)
                        .row("k=10 ten times the documents, " + budget + " MB"));
            }
        }
    }

    private void budget(IndexReader reader) throws IOException {
        for (long small : List.of(0L, 4L, 32L)) {
            for (QuerySet set : List.of(sets.getFirst(), sets.getLast())) {
                ExactSearcher ours = exact(reader, "bm25", new PostingsCache(small << 20));
                print(race(new IndexSearcher(reader), ours, set, null, 10).row("k=10 " + small + " MB, " + set.name()));
            }
        }
    }
}
