package org.jeoul.engine;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongConsumer;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.Version;
import org.jeoul.korean.KoreanQuery;
import org.jspecify.annotations.Nullable;

/** What runs a node's {@code jeoul_match} queries: the fast path where the engine's Lucene allows it, or else Lucene's own. */
public abstract sealed class Scorers permits FastScorers, StockScorers {
    /** The node setting that bounds the cache of the fast path. */
    public static final String CACHE_SIZE = "jeoul.postings_cache.size";

    /** The default of {@link #CACHE_SIZE}, as a share of the heap. */
    public static final String DEFAULT_CACHE_SIZE = "10%";

    /** The circuit breaker that counts the cache. */
    public static final String BREAKER = "jeoul_postings";

    Scorers() {}

    /** Returns the scorers of a node. The meter is told of each change in the bytes that they cache. */
    public static Scorers create(long cacheBytes, LongConsumer meter) {
        long most = Runtime.getRuntime().maxMemory() / 2;
        if (cacheBytes < 0 || cacheBytes > most) {
            throw new IllegalArgumentException("illegal " + CACHE_SIZE + " value: " + (cacheBytes >> 20)
                    + "mb, must be from 0 to half of the heap, which is " + (most >> 20) + "mb");
        }
        return Version.LATEST.major >= 10 ? new FastScorers(cacheBytes, meter) : new StockScorers();
    }

    /** Empties the cache, if there is one. */
    public abstract void clearCache();

    /**
     * Returns what runs in place of a request's whole query, if the request only wants its best k hits and a count. Null
     * if the query is not a {@code jeoul_match}, or these scorers gain nothing by knowing k.
     */
    public @Nullable Query forTop(Query query, int k) {
        return null;
    }

    Query of(KoreanQuery query) {
        Map<Term, Float> terms = new LinkedHashMap<>();
        query.terms().forEach(term -> terms.put(term.term(), term.weight()));
        return terms.size() <= mostTerms() ? of(terms, query.condition()) : query;
    }

    /** Returns the most terms that {@link #of(Map, Query)} takes. A Korean query can nest more by itself. */
    abstract int mostTerms();

    /** Returns the sum of boosted terms. Without a condition, any of them makes a hit. */
    abstract Query of(Map<Term, Float> terms, @Nullable Query condition);
}
