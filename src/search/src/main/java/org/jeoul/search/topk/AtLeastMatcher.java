package org.jeoul.search.topk;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.LongsRef;

/**
 * Matches the documents that at least some of several matchers accept. It counts each document's misses in a binary
 * counter, sliced into a word for each digit, that overflows at one miss too many. For AND, that counter has no digits.
 */
final class AtLeastMatcher extends Matcher {
    private final List<Matcher> clauses;
    private final int allowedMisses;
    private final long cost;
    private final long[][] digits;
    private long[] carry = LongsRef.EMPTY_LONGS;

    AtLeastMatcher(int minimum, List<Matcher> clauses) {
        assert minimum >= 1 && minimum <= clauses.size();
        this.clauses = clauses;
        this.allowedMisses = clauses.size() - minimum;
        this.digits = new long[Integer.SIZE - Integer.numberOfLeadingZeros(allowedMisses)][0];
        clauses.sort(Comparator.comparingLong(Matcher::cost));
        // A match cannot miss all of the rarest clauses.
        long sum = 0;
        for (Matcher clause : clauses.subList(0, allowedMisses + 1)) {
            sum += clause.cost();
        }
        this.cost = sum;
        clauses.sort(Comparator.comparing(clause -> !clause.isCheap()));
    }

    @Override
    long cost() {
        return cost;
    }

    @Override
    boolean isCheap() {
        return clauses.getLast().isCheap();
    }

    @Override
    boolean retain(Selection selection, long[] bits) throws IOException {
        int size = selection.size;
        for (int digit = 0; digit < digits.length; digit++) {
            digits[digit] = ArrayUtil.growNoCopy(digits[digit], size);
            Arrays.fill(digits[digit], 0, size, (allowedMisses >>> digit & 1) == 0 ? -1L : 0);
        }
        for (Matcher clause : clauses) {
            if (!(allowedMisses == 0 ? clause.retain(selection, bits) : countMisses(clause, selection, bits))) {
                return false;
            }
        }
        return true;
    }

    private boolean countMisses(Matcher clause, Selection selection, long[] bits) throws IOException {
        int size = selection.size;
        carry = selection.copy(bits, carry);
        long[] misses = carry;
        if (clause.retain(selection, misses)) {
            for (int i = 0; i < size; i++) {
                misses[i] ^= bits[i];
            }
        } else {
            System.arraycopy(bits, 0, misses, 0, size);
        }
        for (long[] digit : digits) {
            for (int i = 0; i < size; i++) {
                long before = digit[i];
                digit[i] = before ^ misses[i];
                misses[i] &= before;
            }
        }
        for (int i = 0; i < size; i++) {
            bits[i] &= ~misses[i];
        }
        return selection.any(bits);
    }
}
