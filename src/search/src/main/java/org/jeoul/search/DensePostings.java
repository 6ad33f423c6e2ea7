package org.jeoul.search;

import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.FixedBitSet;
import org.apache.lucene.util.RamUsageEstimator;

/**
 * Postings of a frequent term as a code for every document, 0 where the term is absent. A slot is a document.
 *
 * <p>The codes of a window are packed four to an int, the i-th int holding the i-th document of each quarter. Adding
 * them up is then a loop over ints at fixed offsets, which the JIT turns into vector instructions with no JVM flag.
 */
final class DensePostings extends TermPostings {
    /** A term is dense if more than one in this many documents hold it. */
    private static final int DENSITY = 12;

    private static final int QUARTER = WindowScan.WINDOW / 4;
    private static final int MIN_SIZE = WindowScan.WINDOW / DENSITY;

    private final int[][] windows;
    private final int maxDoc;

    static boolean suits(int size, int maxDoc, int fields) {
        return size > Math.max(MIN_SIZE, maxDoc / DENSITY) && (long) maxDoc * fields < ArrayUtil.MAX_ARRAY_LENGTH;
    }

    DensePostings(SparsePostings list, int maxDoc, int fields) {
        super(list.size(), list.counts.spread(list.docs, fields, maxDoc), list.unit, list.stored);
        this.maxDoc = maxDoc;
        this.windows = new int[Math.ceilDiv(maxDoc, WindowScan.WINDOW)][QUARTER];
        for (int i = 0; i < list.size(); i++) {
            int doc = list.docs[i];
            windows[doc >>> WindowScan.WINDOW_BITS][doc & (QUARTER - 1)] |= (list.codes[i] & 0xFF) << shift(doc);
        }
    }

    private static int shift(int doc) {
        return ((doc >>> (WindowScan.WINDOW_BITS - 2)) & 3) * Byte.SIZE;
    }

    int code(int doc) {
        return (windows[doc >>> WindowScan.WINDOW_BITS][doc & (QUARTER - 1)] >>> shift(doc)) & 0xFF;
    }

    /** Adds the weighted codes of the window that starts at a document to the sums. */
    void addTo(int[] sums, int start, int weight) {
        int[] codes = windows[start >>> WindowScan.WINDOW_BITS];
        // Two loops, because the JIT does not vectorize a body as large as both.
        for (int i = 0; i < QUARTER; i++) {
            int four = codes[i];
            sums[i] += (four & 0xFF) * weight;
            sums[i + QUARTER] += ((four >>> 8) & 0xFF) * weight;
        }
        for (int i = 0; i < QUARTER; i++) {
            int four = codes[i];
            sums[i + 2 * QUARTER] += ((four >>> 16) & 0xFF) * weight;
            sums[i + 3 * QUARTER] += (four >>> 24) * weight;
        }
    }

    @Override
    int ceiling(int from, int doc) {
        int slot = Math.max(from, doc);
        while (slot < maxDoc && code(slot) == 0) {
            slot++;
        }
        return slot;
    }

    @Override
    int doc(int slot) {
        return slot < maxDoc ? slot : DocIdSetIterator.NO_MORE_DOCS;
    }

    @Override
    int countDeleted(Bits live) {
        FixedBitSet deleted = new FixedBitSet(maxDoc);
        deleted.set(0, maxDoc);
        live.applyMask(deleted, 0);
        long[] words = deleted.getBits();
        int count = 0;
        for (int i = 0; i < words.length; i++) {
            for (long word = ~words[i]; word != 0; word &= word - 1) {
                int doc = i * Long.SIZE + Long.numberOfTrailingZeros(word);
                count += doc < maxDoc ? Integer.signum(code(doc)) : 0;
            }
        }
        return count;
    }

    @Override
    public long ramBytesUsed() {
        return windows.length * RamUsageEstimator.sizeOf(windows[0]) + counts.ramBytesUsed();
    }
}
