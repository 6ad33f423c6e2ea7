package org.jeoul.search.plan;

import java.io.IOException;
import java.util.function.BooleanSupplier;
import org.jeoul.search.topk.ImpactCache;
import org.jeoul.search.topk.QueryLists;

/** Decides whether a query should read the impact lists that the cache lacks. */
final class Admission {
    /** Loading takes about 4.5 ns a posting, and Lucene's scorers, which skip, 1.5 to 3 ns for each of a query's. */
    private static final int READING_COST = 3;

    /** A full cache takes in the terms of one costly query in this many, so that it follows a changing workload. */
    private static final int ADMISSION_PERIOD = 256;

    private Admission() {}

    /**
     * Whether loading is safe, and pays at once or because the cache will keep the lists.
     *
     * @param otherPathIsFast if not, it takes longer than loading the lists for this one query
     */
    static boolean shouldLoad(QueryLists lists, ImpactCache cache, BooleanSupplier otherPathIsFast) throws IOException {
        if (lists.isComplete()) {
            return true;
        }
        long budget = cache.maxBytes();
        long room = budget - cache.ramBytesUsed();
        // A query holds its lists until it ends, even if they are evicted meanwhile. This bounds its memory.
        long allowed = budget / 2 - lists.cachedBytes();
        if (lists.mostMissingBytes() <= Math.min(room, allowed)) {
            return true;
        }
        boolean mustLoad = !otherPathIsFast.getAsBoolean();
        boolean admitted = mustLoad
                || room > budget / 16
                || (budget > 0 && cache.refusals().incrementAndGet() % ADMISSION_PERIOD == 0);
        if (!admitted && lists.cachedPostings() == 0) {
            return false;
        }
        QueryLists.Missing missing = lists.missing(allowed);
        if (missing.bytes() > allowed) {
            return false;
        }
        return mustLoad
                || missing.postings() * READING_COST <= lists.cachedPostings()
                || (admitted && missing.bytes() <= Math.max(budget / 8, room));
    }
}
