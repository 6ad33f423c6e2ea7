package org.jeoul.benchmarks.topk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;

/** The times of two searchers over the same queries, taken in turns so that a drifting machine favours neither. */
final class Race {
    private static final int TURN = 50;

    private final List<Long> peer = new ArrayList<>();
    private final List<Long> ours = new ArrayList<>();

    /** One way to search. */
    interface Search {
        void run(IndexSearcher searcher, Query query) throws IOException;

        static Search top(int k) {
            return (searcher, query) -> searcher.search(query, k);
        }
    }

    static String header(String peerName) {
        return String.format(
                Locale.ROOT,
                "%-52s %10s %9s %7s %10s",
                "microseconds a query",
                peerName,
                "jeoul",
                "ratio",
                "p99 ratio");
    }

    Race run(IndexSearcher peerSearcher, IndexSearcher ourSearcher, List<Query> queries, Search search)
            throws IOException {
        for (int from = 0; from < queries.size(); from += TURN) {
            List<Query> turn = queries.subList(from, Math.min(queries.size(), from + TURN));
            time(peerSearcher, turn, search, peer);
            time(ourSearcher, turn, search, ours);
        }
        return this;
    }

    static void warm(IndexSearcher searcher, List<Query> queries, Search search) throws IOException {
        time(searcher, queries, search, new ArrayList<>());
    }

    private static void time(IndexSearcher searcher, List<Query> queries, Search search, List<Long> nanos)
            throws IOException {
        for (Query query : queries) {
            long start = System.nanoTime();
            search.run(searcher, query);
            nanos.add(System.nanoTime() - start);
        }
    }

    /** Returns how many times as fast ours was. */
    double ratio() {
        return mean(peer) / mean(ours);
    }

    String row(String label) {
        return String.format(
                Locale.ROOT,
                "%-52s %10.1f %9.1f %7.2f %10.2f",
                label,
                mean(peer) / 1e3,
                mean(ours) / 1e3,
                ratio(),
                p99(peer) / p99(ours));
    }

    private static double mean(List<Long> nanos) {
        return nanos.stream().mapToLong(Long::longValue).average().orElseThrow();
    }

    private static double p99(List<Long> nanos) {
        return nanos.stream().sorted().toList().get(nanos.size() * 99 / 100);
    }
}
