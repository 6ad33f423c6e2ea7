package org.jeoul.search;

import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.apache.lucene.index.FilterLeafReader;
import org.apache.lucene.util.Accountable;
import org.jeoul.search.topk.ImpactCache;

/**
 * The memory budget of the fast path. It keeps the postings of queried terms, never the results of a query. Entries
 * survive a refresh, go when their segment closes, and are evicted, least recently used first, to stay within the
 * budget. With too small a budget, queries take another {@linkplain SearchPath path} to the same results.
 *
 * <p>Thread-safe. One instance is meant to serve all searchers of an index, or of a whole process.
 */
public final class PostingsCache implements Accountable {
    private static final PostingsCache SHARED =
            new PostingsCache(Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 8));

    final ImpactCache impacts;

    /** Creates a cache that holds at most this many bytes. */
    public PostingsCache(long maxBytes) {
        this(maxBytes, change -> {}, wrapper -> false);
    }

    /**
     * Expert: creates a cache for a search engine.
     *
     * @param meter is told every change of {@link #ramBytesUsed}, under the cache's lock, and must not throw
     * @param hidesNothing tells the reader wrappers that show every term and posting. Under any other, the term
     *     dictionary is asked before a cached term is used.
     */
    public PostingsCache(long maxBytes, LongConsumer meter, Predicate<FilterLeafReader> hidesNothing) {
        if (maxBytes < 0) {
            throw new IllegalArgumentException("illegal maxBytes value: " + maxBytes + ", must not be negative");
        }
        this.impacts = new ImpactCache(maxBytes, meter, hidesNothing);
    }

    /** Returns the default cache, of an eighth of the heap and at most 1 GB. */
    public static PostingsCache shared() {
        return SHARED;
    }

    /** Drops every entry. Searches that are under way are not disturbed. */
    public void clear() {
        impacts.clear();
    }

    @Override
    public long ramBytesUsed() {
        return impacts.ramBytesUsed();
    }
}
