package org.jeoul.search.topk;

import java.io.IOException;
import org.apache.lucene.util.LongsRef;

/**
 * Tests a {@link Condition} in one segment, on 64 documents at a time. The same code tests a few candidates or a whole
 * window. Each window is tested at most once, in ascending order.
 */
abstract class Matcher {
    /** Returns about how many documents of the segment match. */
    abstract long cost();

    /** Whether the test runs on impact lists alone. Such tests come first, as they may spare the others. */
    abstract boolean isCheap();

    /**
     * Clears the bits of the documents that do not match, and returns whether any is left.
     *
     * @param bits a word for each selected one; undefined after a result of false
     */
    abstract boolean retain(Selection selection, long[] bits) throws IOException;

    /** Matches the documents that another matcher rejects. */
    static final class Not extends Matcher {
        private final Matcher excluded;
        private final int maxDoc;
        private long[] matching = LongsRef.EMPTY_LONGS;

        Not(Matcher excluded, int maxDoc) {
            this.excluded = excluded;
            this.maxDoc = maxDoc;
        }

        @Override
        long cost() {
            return maxDoc;
        }

        @Override
        boolean isCheap() {
            return excluded.isCheap();
        }

        @Override
        boolean retain(Selection selection, long[] bits) throws IOException {
            matching = selection.copy(bits, matching);
            if (excluded.retain(selection, matching)) {
                for (int i = 0; i < selection.size; i++) {
                    bits[i] &= ~matching[i];
                }
            }
            return selection.any(bits);
        }
    }
}
