package org.jeoul.search.topk;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.util.LongsRef;

/** Matches the documents that one of several matchers accepts. Each is asked only about those that are still open. */
final class AnyMatcher extends Matcher {
    private final List<Matcher> alternatives;
    private final long cost;
    private long[] open = LongsRef.EMPTY_LONGS;
    private long[] matching = LongsRef.EMPTY_LONGS;

    AnyMatcher(List<Matcher> alternatives) {
        this.alternatives = alternatives;
        alternatives.sort(Comparator.comparing(Matcher::isCheap)
                .thenComparingLong(Matcher::cost)
                .reversed());
        long sum = 0;
        for (Matcher alternative : alternatives) {
            sum += alternative.cost();
        }
        this.cost = sum;
    }

    @Override
    long cost() {
        return cost;
    }

    @Override
    boolean isCheap() {
        return alternatives.isEmpty() || alternatives.getLast().isCheap();
    }

    @Override
    boolean retain(Selection selection, long[] bits) throws IOException {
        open = selection.copy(bits, open);
        for (Matcher alternative : alternatives) {
            matching = selection.copy(open, matching);
            if (alternative.retain(selection, matching)) {
                for (int i = 0; i < selection.size; i++) {
                    open[i] &= ~matching[i];
                }
                if (!selection.any(open)) {
                    return true;
                }
            }
        }
        for (int i = 0; i < selection.size; i++) {
            bits[i] &= ~open[i];
        }
        return selection.any(bits);
    }
}
