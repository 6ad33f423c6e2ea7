package org.jeoul.search;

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
        if (maxBytes < 0) {
            throw new IllegalArgumentException("illegal maxBytes value: " + maxBytes + ", must not be negative");
        }
        this.impacts = new ImpactCache(maxBytes);
    }

    /** Returns the default cache, of an eighth of the heap and at most 1 GB. */
    public static PostingsCache shared() {
        return SHARED;
    }

    @Override
    public long ramBytesUsed() {
        return impacts.ramBytesUsed();
    }
}
