package org.jeoul.search;

import org.apache.lucene.util.RamUsageEstimator;

/** Postings as a list of offsets within their windows. A slot is a place in the list. */
final class SparsePostings extends TermPostings {
    static final SparsePostings EMPTY = new SparsePostings(
            new CodedPostings(new int[0], new float[0], 0, 0, new Stored(new int[0], new long[0])),
            Frequencies.of(new int[0], 0));

    /** A binary search misses the processor's cache several times in a row. */
    private static final int LOOK_UP_COST = 128;

    final char[] offsets;
    private final byte[] codes;

    SparsePostings(CodedPostings source, Frequencies counts) {
        super(source, counts);
        this.codes = source.codes;
        this.offsets = new char[source.size];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = (char) (source.docs[i] & (WINDOW - 1));
        }
    }

    @Override
    int addCost(int entry) {
        return size(entry);
    }

    @Override
    int lookUpCost() {
        return LOOK_UP_COST;
    }

    @Override
    void addTo(int[] sums, int entry, int weight) {
        for (int slot = start(entry), end = start(entry + 1); slot < end; slot++) {
            sums[offsets[slot] & (sums.length - 1)] += (codes[slot] & 0xFF) * weight;
        }
    }

    /** Like {@link #addTo}, and sets the bit of each sum that reaches a threshold. */
    void addAndMark(int[] sums, int entry, int weight, int needed, long[] marks) {
        for (int slot = start(entry), end = start(entry + 1); slot < end; slot++) {
            int offset = offsets[slot] & (sums.length - 1); // The mask spares a range check.
            int sum = sums[offset] + (codes[slot] & 0xFF) * weight;
            sums[offset] = sum;
            if (sum >= needed) {
                marks[offset >>> 6] |= 1L << offset;
            }
        }
    }

    void clear(int[] sums, int entry) {
        for (int slot = start(entry), end = start(entry + 1); slot < end; slot++) {
            sums[offsets[slot]] = 0;
        }
    }

    /** Returns the window's first slot whose offset is not less, or else its last. It has no branch to mispredict. */
    private int search(int entry, int offset) {
        int low = start(entry) - 1;
        for (int span = size(entry); span > 1; ) {
            int half = span >>> 1;
            low += half & ((offsets[low + half] - offset) >> 31);
            span -= half;
        }
        return low + 1;
    }

    @Override
    int code(int entry, int offset) {
        int slot = search(entry, offset);
        return offsets[slot] == offset ? codes[slot] & 0xFF : 0;
    }

    @Override
    int slot(int entry, int offset) {
        int slot = search(entry, offset);
        return offsets[slot] == offset ? slot : -1;
    }

    @Override
    int nextOffset(int entry, int offset) {
        int found = offsets[search(entry, offset)];
        return found >= offset ? found : WINDOW;
    }

    @Override
    int countDeleted(Deletions deletions) {
        int deleted = 0;
        for (int entry = 0; window(entry) != NO_MORE_WINDOWS; entry++) {
            int first = window(entry) << WINDOW_BITS;
            for (int slot = start(entry), end = start(entry + 1); slot < end; slot++) {
                deleted += deletions.count(first + offsets[slot]);
            }
        }
        return deleted;
    }

    @Override
    public long ramBytesUsed() {
        return super.ramBytesUsed() + RamUsageEstimator.sizeOf(offsets) + RamUsageEstimator.sizeOf(codes);
    }
}
