package org.jeoul.search;

import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.RamUsageEstimator;

/**
 * Postings of a frequent term as a code for every document, 0 where the term is absent. A slot is a document.
 *
 * <p>The codes of a window are packed four to an int, the i-th int holding the i-th document of each quarter. Adding
 * them up is then a loop over ints at fixed offsets, which the JIT turns into vector instructions with no JVM flag.
 */
final class DensePostings extends TermPostings {
    /** A term is dense if more than one in this many documents hold it. */
    private static final int DENSITY = 10;

    private static final int LOOK_UP_COST = 8;
    private static final int QUARTER = WINDOW / 4;

    private final int[][] windows;

    static boolean suits(int size, int maxDoc, int fields) {
        return size > Math.max(WINDOW, maxDoc) / DENSITY && (long) maxDoc * fields < ArrayUtil.MAX_ARRAY_LENGTH;
    }

    DensePostings(CodedPostings source, Frequencies counts, int maxDoc, int fields) {
        super(source, counts.spread(source.docs, fields, maxDoc));
        this.windows = new int[Math.ceilDiv(maxDoc, WINDOW)][QUARTER];
        for (int i = 0; i < source.size; i++) {
            int doc = source.docs[i];
            windows[doc >>> WINDOW_BITS][doc & (QUARTER - 1)] |= (source.codes[i] & 0xFF) << shift(doc);
        }
    }

    private static int shift(int doc) {
        return ((doc >>> (WINDOW_BITS - 2)) & 3) * Byte.SIZE;
    }

    int code(int doc) {
        return (windows[doc >>> WINDOW_BITS][doc & (QUARTER - 1)] >>> shift(doc)) & 0xFF;
    }

    @Override
    int addCost(int entry) {
        return WINDOW / DENSITY;
    }

    @Override
    int lookUpCost() {
        return LOOK_UP_COST;
    }

    @Override
    void addTo(int[] sums, int entry, int weight) {
        int[] codes = windows[window(entry)];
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
    int code(int entry, int offset) {
        return code((window(entry) << WINDOW_BITS) + offset);
    }

    @Override
    int slot(int entry, int offset) {
        return code(entry, offset) == 0 ? -1 : (window(entry) << WINDOW_BITS) + offset;
    }

    @Override
    int nextOffset(int entry, int offset) {
        int next = offset;
        while (next < WINDOW && code(entry, next) == 0) {
            next++;
        }
        return next;
    }

    @Override
    int countDeleted(Deletions deletions) {
        int count = 0;
        for (int doc : deletions.docs) {
            count += Integer.signum(code(doc));
        }
        return count;
    }

    @Override
    public long ramBytesUsed() {
        return super.ramBytesUsed() + windows.length * RamUsageEstimator.sizeOf(windows[0]);
    }
}
