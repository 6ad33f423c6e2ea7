package org.jeoul.search;

import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.RamUsageEstimator;

/** Postings as a list of documents. A slot is a place in the list. */
final class SparsePostings extends TermPostings {
    static final SparsePostings EMPTY = of(
            new int[] {DocIdSetIterator.NO_MORE_DOCS},
            Frequencies.of(new int[0], 0),
            new float[0],
            new Stored(new int[0], new long[0]));

    /** Ends with {@code NO_MORE_DOCS}. */
    final int[] docs;

    final byte[] codes;

    private SparsePostings(int[] docs, byte[] codes, Frequencies counts, double unit, Stored stored) {
        super(codes.length, counts, unit, stored);
        this.docs = docs;
        this.codes = codes;
    }

    static SparsePostings of(int[] docs, Frequencies counts, float[] gains, Stored stored) {
        int maxBits = 0;
        for (float gain : gains) {
            maxBits = Math.max(maxBits, Float.floatToRawIntBits(gain)); // Orders as the floats do, and vectorizes.
        }
        double unit = (double) Float.intBitsToFloat(maxBits) / MAX_CODE;
        double perUnit = unit == 0 ? 0 : 1 / unit;
        byte[] codes = new byte[gains.length];
        for (int i = 0; i < gains.length; i++) {
            codes[i] = (byte) Math.min(MAX_CODE, (int) (gains[i] * perUnit) + 1);
        }
        return new SparsePostings(docs, codes, counts, unit, stored);
    }

    @Override
    int ceiling(int from, int doc) {
        if (docs[from] >= doc) {
            return from;
        }
        int low = from;
        int step = 1;
        while (step < size() - low && docs[low + step] < doc) {
            low += step;
            step <<= 1;
        }
        // Now docs[low] < doc <= docs[low + span]. The halving has no branch to mispredict.
        for (int span = Math.min(step, size() - low); span > 1; ) {
            int half = span >>> 1;
            low += half & ((docs[low + half] - doc) >> 31);
            span -= half;
        }
        return low + 1;
    }

    @Override
    int doc(int slot) {
        return docs[slot];
    }

    @Override
    int countDeleted(Bits live) {
        int deleted = 0;
        for (int i = 0; i < codes.length; i++) {
            deleted += live.get(docs[i]) ? 0 : 1;
        }
        return deleted;
    }

    @Override
    public long ramBytesUsed() {
        return RamUsageEstimator.sizeOf(docs) + RamUsageEstimator.sizeOf(codes) + counts.ramBytesUsed();
    }
}
