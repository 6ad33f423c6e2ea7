package org.jeoul.benchmarks.topk;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Function;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.jeoul.search.ExactSearcher;
import org.jeoul.search.PostingsCache;
import org.jeoul.similarity.Models;

/** What all cases of the top-k benchmark share: the index, the queries, the budget, and the rules of a race. */
final class Track {
    static final Race.Search TOP_10 = Race.Search.top(10);

    private static final int COMPILER_ROUNDS = 3;

    final StockIndex index;
    final long budget;
    final List<Integer> depths;
    final List<QuerySet> sets;
    private final PrintWriter out;

    Track(StockIndex index, long budget, List<Integer> depths, PrintWriter out) throws IOException {
        this.index = index;
        this.budget = budget;
        this.depths = depths;
        this.sets = index.querySets();
        this.out = out;
    }

    void print(String line) {
        out.println(line);
    }

    /** Returns a searcher with an empty cache. */
    ExactSearcher ours(IndexReader reader) {
        return ours(reader, "bm25", new PostingsCache(budget));
    }

    static ExactSearcher ours(IndexReader reader, String model, PostingsCache cache) {
        ExactSearcher searcher = new ExactSearcher(reader, Models.parse(model));
        searcher.setPostingsCache(cache);
        return searcher;
    }

    /** Lets the JIT see every kind of query on both sides, from the halves that are never timed. */
    void compile(IndexReader reader) throws IOException {
        for (int round = 0; round < COMPILER_ROUNDS; round++) {
            ExactSearcher ours = ours(reader);
            Race.Search search = Race.Search.top(depths.get(round % depths.size()));
            for (QuerySet set : sets) {
                List<Query> queries = set.firstHalf(QuerySet::any);
                Race.warm(ours, queries, search);
                Race.warm(
                        new IndexSearcher(reader),
                        queries.subList(0, set.sentences() ? queries.size() / 4 : queries.size()),
                        search);
            }
        }
    }

    /** Warms both sides with the first half of the queries, and times the first pass over the second half. */
    void race(
            String label,
            IndexSearcher peer,
            ExactSearcher ours,
            QuerySet set,
            Function<List<Term>, Query> shape,
            Race.Search search)
            throws IOException {
        new Race().run(peer, ours, set.firstHalf(shape), search);
        System.gc(); // The warm-up's garbage is no part of the race.
        print(new Race().run(peer, ours, set.secondHalf(shape), search).row(label));
    }
}
