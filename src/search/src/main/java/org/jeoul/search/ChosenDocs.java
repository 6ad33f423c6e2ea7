package org.jeoul.search;

import static org.jeoul.search.TermPostings.WINDOW;
import static org.jeoul.search.TermPostings.WINDOW_BITS;

/** Ascending documents as bits, which tell in constant time whether a document is among them, and at which place. */
final class ChosenDocs {
    private static final int MAX_MEAN_GAP = 2048;

    private final int firstWindow;
    private final int lastWindow;
    private final long[] words;
    private final int[] placesBefore;

    /** Whether so many documents in so long a range are close enough for bits to cost less than searching. */
    static boolean suits(int count, long span) {
        return span < (long) count * MAX_MEAN_GAP;
    }

    ChosenDocs(int[] docs, int count) {
        firstWindow = docs[0] >>> WINDOW_BITS;
        lastWindow = docs[count - 1] >>> WINDOW_BITS;
        words = new long[(lastWindow - firstWindow + 1) * (WINDOW / Long.SIZE)];
        placesBefore = new int[words.length];
        for (int i = count - 1; i >= 0; i--) {
            int bit = docs[i] - (firstWindow << WINDOW_BITS);
            words[bit >>> 6] |= 1L << bit;
            placesBefore[bit >>> 6] = i;
        }
    }

    /** Lists the postings of chosen documents, starting at the first entry in their range, and returns their number. */
    int match(SparsePostings postings, int firstEntry, int[] slots, int[] places) {
        char[] offsets = postings.offsets;
        int matched = 0;
        for (int entry = firstEntry; postings.window(entry) <= lastWindow; entry++) {
            int first = (postings.window(entry) - firstWindow) << WINDOW_BITS;
            int from = matched;
            for (int slot = postings.start(entry), end = postings.start(entry + 1); slot < end; slot++) {
                int bit = first + offsets[slot];
                slots[matched] = slot;
                matched += (int) (words[bit >>> 6] >>> bit) & 1;
            }
            for (int i = from; i < matched; i++) {
                int bit = first + offsets[slots[i]];
                places[i] = placesBefore[bit >>> 6] + Long.bitCount(words[bit >>> 6] & ((1L << bit) - 1));
            }
        }
        return matched;
    }
}
