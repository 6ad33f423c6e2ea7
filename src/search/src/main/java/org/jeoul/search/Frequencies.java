package org.jeoul.search;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.lucene.util.Accountable;
import org.apache.lucene.util.IntsRef;
import org.apache.lucene.util.RamUsageEstimator;

/** Counts in a byte each. The rare ones that do not fit are kept aside. */
final class Frequencies implements Accountable {
    private static final int LARGE = 0xFF;

    private final byte[] small;
    private final int[] largeIndexes;
    private final int[] largeCounts;

    private Frequencies(byte[] small, int[] largeIndexes, int[] largeCounts) {
        this.small = small;
        this.largeIndexes = largeIndexes;
        this.largeCounts = largeCounts;
    }

    static Frequencies of(int[] counts, int size) {
        byte[] small = new byte[size];
        int bits = 0;
        for (int i = 0; i < size; i++) {
            small[i] = (byte) counts[i];
            bits |= counts[i];
        }
        if (bits < LARGE) {
            return new Frequencies(small, IntsRef.EMPTY_INTS, IntsRef.EMPTY_INTS);
        }
        int[] indexes = IntStream.range(0, size).filter(i -> counts[i] >= LARGE).toArray();
        IntStream.of(indexes).forEach(i -> small[i] = (byte) LARGE);
        return new Frequencies(
                small, indexes, IntStream.of(indexes).map(i -> counts[i]).toArray());
    }

    /** Moves the i-th group of {@code stride} counts to the place {@code slots[i]}, of {@code size} places. */
    Frequencies spread(int[] slots, int stride, int size) {
        byte[] spread = new byte[size * stride];
        for (int field = 0; field < stride; field++) {
            for (int i = 0, groups = small.length / stride; i < groups; i++) {
                spread[slots[i] * stride + field] = small[i * stride + field];
            }
        }
        int[] indexes = IntStream.of(largeIndexes)
                .map(index -> slots[index / stride] * stride + index % stride)
                .toArray();
        return new Frequencies(spread, indexes, largeCounts);
    }

    int get(int index) {
        int count = small[index] & 0xFF;
        return count < LARGE ? count : largeCounts[Arrays.binarySearch(largeIndexes, index)];
    }

    @Override
    public long ramBytesUsed() {
        return RamUsageEstimator.sizeOf(small) + 2L * Integer.BYTES * largeIndexes.length;
    }
}
