package org.jeoul.benchmarks.topk;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TopScoreDocCollectorManager;
import org.jeoul.search.ExactSearcher;
import org.jeoul.search.PostingsCache;

/** Races of different queries, collectors and budgets on one open index. */
record QueryCases(Track track, IndexReader reader) {
    private static final int TIED_QUERIES = 20_000;
    private static final int COUNTED_HITS = 10_000;

    void throughput() throws IOException {
        for (int k : track.depths) {
            ExactSearcher ours = warm(Race.Search.top(k));
            double logRatios = 0;
            int sentenceSets = 0;
            // Short queries first: they are cut from sentences, which would otherwise fill the cache for them.
            for (QuerySet set : track.sets.reversed()) {
                Race race = new Race()
                        .run(new IndexSearcher(reader), ours, set.secondHalf(QuerySet::any), Race.Search.top(k));
                track.print(race.row("k=" + k + " " + set.name()));
                logRatios += set.sentences() ? Math.log(race.ratio()) : 0;
                sentenceSets += set.sentences() ? 1 : 0;
            }
            track.print(String.format(
                    Locale.ROOT,
                    "k=%d sentences, geometric mean: %.2f; cache %d MB",
                    k,
                    Math.exp(logRatios / sentenceSets),
                    ours.getPostingsCache().ramBytesUsed() >> 20));
        }
    }

    /** Returns a searcher that has seen the first half of every set. */
    private ExactSearcher warm(Race.Search search) throws IOException {
        ExactSearcher ours = track.ours(reader);
        for (QuerySet set : track.sets) {
            Race.warm(ours, set.firstHalf(QuerySet::any), search);
        }
        System.gc();
        return ours;
    }

    private void race(String label, QuerySet set, Function<List<Term>, Query> shape) throws IOException {
        track.race("k=10 " + label, new IndexSearcher(reader), warm(Track.TOP_10), set, shape, Track.TOP_10);
    }

    void operators() throws IOException {
        QuerySet sentences = track.sets.getFirst();
        for (int percent : List.of(50, 75)) {
            race(
                    percent + "% of the terms must match",
                    sentences,
                    terms -> QuerySet.clauses(terms, Occur.SHOULD)
                            .setMinimumNumberShouldMatch(terms.size() * percent / 100)
                            .build());
        }
        for (int length : List.of(2, 3)) {
            race(
                    "AND of " + length + " terms",
                    sentences.shortened("", length),
                    terms -> QuerySet.clauses(terms, Occur.MUST).build());
        }
    }

    void counting() throws IOException {
        track.race(
                "k=10 a collector that counts " + COUNTED_HITS + " hits",
                new IndexSearcher(reader),
                warm(Track.TOP_10),
                track.sets.getFirst(),
                QuerySet::any,
                (searcher, query) -> searcher.search(query, new TopScoreDocCollectorManager(10, COUNTED_HITS)));
    }

    void cosine() throws IOException {
        for (int k : track.depths) {
            track.race(
                    "k=" + k + " cosine, against our own BM25",
                    track.ours(reader),
                    Track.ours(reader, "sklearn", new PostingsCache(track.budget)),
                    track.sets.getFirst(),
                    QuerySet::any,
                    Race.Search.top(k));
        }
    }

    void filters() throws IOException {
        for (int oneIn : StockIndex.FILTERS) {
            Query filter = new TermQuery(new Term(StockIndex.ONE_IN, Integer.toString(oneIn)));
            race(
                    "filter that passes 1 in " + oneIn,
                    track.sets.getFirst(),
                    terms -> QuerySet.clauses(terms, Occur.SHOULD)
                            .add(filter, Occur.FILTER)
                            .setMinimumNumberShouldMatch(1)
                            .build());
        }
        List<List<Term>> tied = Collections.nCopies(TIED_QUERIES, List.of(new Term(StockIndex.ONE_IN, "2")));
        race("a keyword whose hits all tie", new QuerySet("", false, tied), QuerySet::any);
    }

    void budget() throws IOException {
        for (long megabytes : List.of(0L, 4L, 32L)) {
            for (QuerySet set : List.of(track.sets.getFirst(), track.sets.getLast())) {
                ExactSearcher ours = Track.ours(reader, "bm25", new PostingsCache(megabytes << 20));
                track.race(
                        "k=10 " + megabytes + " MB, " + set.name(),
                        new IndexSearcher(reader),
                        ours,
                        set,
                        QuerySet::any,
                        Track.TOP_10);
            }
        }
    }
}
