package org.jeoul.benchmarks.topk;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.MultiReader;
import org.apache.lucene.index.ReaderManager;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.jeoul.search.ExactSearcher;
import org.jeoul.search.PostingsCache;

/** Races on indexes of other sizes, and at the moments after opening or refreshing one. */
record IndexCases(Track track, Directory directory) {
    private static final int COLD_QUERIES = 200;
    private static final int COLD_ROUNDS = 5;
    private static final int SMALL_INDEX = 1000;
    private static final int REFRESHES = 5;

    void small() throws IOException {
        try (Directory small = new ByteBuffersDirectory();
                IndexWriter writer = track.index.writer(small)) {
            Random random = new Random(1);
            for (String text : track.index.texts().stream().limit(SMALL_INDEX).toList()) {
                writer.addDocument(StockIndex.document(0, text, random));
            }
            try (DirectoryReader reader = DirectoryReader.open(writer)) {
                for (int round = 0; round < 3; round++) {
                    track.compile(reader);
                }
                for (QuerySet set : track.sets) {
                    String label = "k=10 " + reader.numDocs() + " documents, " + set.name();
                    track.race(label, new IndexSearcher(reader), track.ours(reader), set, QuerySet::any, Track.TOP_10);
                }
            }
        }
    }

    /** A newly opened reader shares nothing with the earlier one. Each round asks other queries. */
    void cold() throws IOException {
        List<Query> queries = track.sets.getFirst().secondHalf(QuerySet::any);
        for (boolean warmsUp : List.of(false, true)) {
            Race race = new Race();
            String label = "k=10 first " + COLD_QUERIES + " after opening";
            for (int from = 0; from < Math.min(queries.size(), COLD_ROUNDS * COLD_QUERIES); from += COLD_QUERIES) {
                try (DirectoryReader reader = DirectoryReader.open(directory)) {
                    ExactSearcher ours = track.ours(reader);
                    label = warmsUp ? "k=10 first " + COLD_QUERIES + warmUp(ours) : label;
                    System.gc();
                    List<Query> round = queries.subList(from, Math.min(queries.size(), from + COLD_QUERIES));
                    race.run(new IndexSearcher(reader), ours, round, Track.TOP_10);
                }
            }
            track.print(race.row(label));
        }
    }

    private static String warmUp(ExactSearcher searcher) throws IOException {
        long start = System.nanoTime();
        searcher.warmUp(StockIndex.TEXT);
        return " after warmUp (" + (System.nanoTime() - start) / 1_000_000 + " ms)";
    }

    void updates() throws IOException {
        List<String> texts = track.index.texts();
        List<Query> queries = track.sets.getFirst().secondHalf(QuerySet::any);
        int perRefresh = queries.size() / REFRESHES;
        Random random = new Random(2);
        PostingsCache cache = new PostingsCache(track.budget);
        Race race = new Race();
        try (IndexWriter writer = track.index.writer(directory);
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
                ExactSearcher ours = Track.ours(reader, "bm25", cache);
                if (refresh < 0) {
                    new Race().run(stock, ours, track.sets.getFirst().firstHalf(QuerySet::any), Track.TOP_10);
                    System.gc();
                } else {
                    race.run(
                            stock,
                            ours,
                            queries.subList(refresh * perRefresh, (refresh + 1) * perRefresh),
                            Track.TOP_10);
                }
                readers.release(reader);
            }
        }
        track.print(race.row("k=10 1% updated every " + perRefresh + " queries"));
    }

    /**
     * Asks another collection's questions once each, so that most bring a term that no query has had. Several readers
     * of the index stand for one that many times as large, and get that many times the budget.
     */
    void newTerms(Path other, int copies) throws IOException {
        List<Query> questions = track.index.queries(other).all();
        try (Directory large = track.index.openWith(other)) {
            IndexReader[] readers = new IndexReader[copies];
            for (int i = 0; i < copies; i++) {
                readers[i] = DirectoryReader.open(large);
            }
            try (IndexReader reader = new MultiReader(readers)) {
                track.print(reader.numDocs() + " documents, each question once");
                for (int k : track.depths) {
                    for (boolean warmsUp : List.of(false, true)) {
                        ExactSearcher ours = Track.ours(reader, "bm25", new PostingsCache(copies * track.budget));
                        ours.weighting(
                                StockIndex.TEXT); // Reading the lengths belongs to the first queries after opening.
                        String label = "k=" + k + (warmsUp ? warmUp(ours) : " from an empty cache");
                        System.gc();
                        track.print(new Race()
                                .run(new IndexSearcher(reader), ours, questions, Race.Search.top(k))
                                .row(label));
                    }
                }
            }
        }
    }
}
