package org.jeoul.search.topk;

/** The range of documents that is scanned at once. An <em>offset</em> is a document's place in its window. */
final class Window {
    static final int BITS = 14;
    static final int SIZE = 1 << BITS;
    static final int MASK = SIZE - 1;

    /** The number of longs in a bit set of one window. */
    static final int WORDS = SIZE / Long.SIZE;

    private Window() {}

    static int count(int maxDoc) {
        return Math.ceilDiv(maxDoc, SIZE);
    }
}
