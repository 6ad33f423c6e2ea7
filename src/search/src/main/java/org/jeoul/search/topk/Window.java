package org.jeoul.search.topk;

/** The range of documents that is scanned at once. An <em>offset</em> is a document's place in its window. */
final class Window {
    /** Windows of half the size, whose sums fit a first-level cache, were 1 to 3% slower: each restarts every list. */
    static final int BITS = 14;

    static final int SIZE = 1 << BITS;
    static final int MASK = SIZE - 1;

    /** The number of longs in a bit set of one window. */
    static final int WORDS = SIZE / Long.SIZE;

    private Window() {}

    /** Returns the number of documents in a window. A segment's last one may be short. */
    static int documents(int window, int maxDoc) {
        return Math.min(SIZE, maxDoc - window * SIZE);
    }

    static int count(int maxDoc) {
        return Math.ceilDiv(maxDoc, SIZE);
    }

    /** Writes the offset of each of a window's bits, plus a base, and returns their number. */
    static int list(long[] words, int base, int[] listed) {
        int count = 0;
        for (int i = 0; i < WORDS; i++) {
            for (long word = words[i]; word != 0; word &= word - 1) {
                listed[count++] = base + i * Long.SIZE + Long.numberOfTrailingZeros(word);
            }
        }
        return count;
    }
}
