package org.jeoul.search.topk;

/**
 * The quantized impacts of a very frequent term as a byte for every document, 0 where the term is absent.
 *
 * <p>The impacts of a window are packed four to an int, the i-th int holding the i-th document of each quarter. Adding
 * them up is then a loop over ints at fixed offsets, which the JIT turns into vector instructions with no JVM flag.
 */
final class DenseImpacts {
    static final int BYTES_PER_WINDOW = Window.SIZE;

    private static final int QUARTER = Window.SIZE / 4;

    private final int[][] windows;

    DenseImpacts(int windowCount) {
        this.windows = new int[windowCount][QUARTER];
    }

    private static int shift(int offset) {
        return (offset >>> (Window.BITS - 2)) * Byte.SIZE;
    }

    void set(int window, int[] postings, int from, int to) {
        int[] impacts = windows[window];
        for (int slot = from; slot < to; slot++) {
            int offset = Posting.offset(postings[slot]);
            impacts[offset & (QUARTER - 1)] |= Posting.impact(postings[slot]) << shift(offset);
        }
    }

    /** Adds the weighted impacts of some documents of a window to their sums. */
    void addTo(int[] sums, int window, int weight, int[] offsets, int count) {
        int[] impacts = windows[window];
        for (int i = 0; i < count; i++) {
            int offset = offsets[i];
            sums[offset] += ((impacts[offset & (QUARTER - 1)] >>> shift(offset)) & 0xFF) * weight;
        }
    }

    /** Sets each sum of a window to its weighted impact, plus its old value if {@code keep} is -1 and not 0. */
    void addTo(int[] sums, int window, int weight, int keep) {
        int[] impacts = windows[window];
        // The first loop waits for memory, and goes 25% faster if it does little else. The JIT would not vectorize one
        // loop over all four quarters.
        for (int i = 0; i < QUARTER; i++) {
            sums[i] = (sums[i] & keep) + (impacts[i] & 0xFF) * weight;
        }
        for (int i = 0; i < QUARTER; i++) {
            sums[i + QUARTER] = (sums[i + QUARTER] & keep) + ((impacts[i] >>> 8) & 0xFF) * weight;
        }
        for (int i = 0; i < QUARTER; i++) {
            int four = impacts[i];
            sums[i + 2 * QUARTER] = (sums[i + 2 * QUARTER] & keep) + ((four >>> 16) & 0xFF) * weight;
            sums[i + 3 * QUARTER] = (sums[i + 3 * QUARTER] & keep) + (four >>> 24) * weight;
        }
    }
}
