package org.jeoul.search;

import org.apache.lucene.util.FixedBitSet;

/** Ascending documents as bits, which tell in constant time whether a document is among them, and at which place. */
final class ChosenDocs {
    private static final int MAX_MEAN_GAP = 4096;

    private final int first;
    private final long[] words;
    private final int[] placesBefore;

    /** Whether the documents are close enough together for bits to cost less than searching. */
    static boolean suits(int[] docs, int count) {
        return docs[count - 1] - docs[0] < (long) count * MAX_MEAN_GAP;
    }

    ChosenDocs(int[] docs, int count) {
        first = docs[0];
        words = new long[FixedBitSet.bits2words(docs[count - 1] - first + 1)];
        placesBefore = new int[words.length];
        for (int i = count - 1; i >= 0; i--) {
            int offset = docs[i] - first;
            words[offset >>> 6] |= 1L << offset;
            placesBefore[offset >>> 6] = i;
        }
    }

    /** Lists the chosen ones of {@code docs[from..to)}, which lie within their range, and returns their number. */
    int match(int[] docs, int from, int to, int[] slots, int[] places) {
        int matched = 0;
        for (int slot = from; slot < to; slot++) {
            int offset = docs[slot] - first;
            slots[matched] = slot;
            matched += (int) (words[offset >>> 6] >>> offset) & 1;
        }
        for (int i = 0; i < matched; i++) {
            int offset = docs[slots[i]] - first;
            places[i] = placesBefore[offset >>> 6] + Long.bitCount(words[offset >>> 6] & ((1L << offset) - 1));
        }
        return matched;
    }
}
