package org.jeoul.search;

import java.util.function.LongConsumer;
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
        this(maxBytes, change -> {});
    }

    /**
     * Expert: also tells a meter, such as a circuit breaker, every change of {@link #ramBytesUsed}. The meter is called
     * under the cache's lock, and must not throw.
     */
    public PostingsCache(long maxBytes, LongConsumer meter) {
        if (maxBytes < 0) {
            throw new IllegalArgumentException("illegal maxBytes value: " + maxBytes + ", must not be negative");
        }
        this.impacts = new ImpactCache(maxBytes, meter);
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
