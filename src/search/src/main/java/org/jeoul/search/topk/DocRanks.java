package org.jeoul.search.topk;

/** Ascending documents as bits, which tell in constant time whether a document is among them, and at which place. */
final class DocRanks {
    /** Bits for ten hits in 466,000 documents cost a search 2%, and that grows with the segment. */
    private static final int MAX_MEAN_GAP = 2048;

    private final int firstWindow;
    private final int lastWindow;
    private final long[] words;
    private final int[] placesBefore;

    /** Whether so many documents in so many windows are close enough for bits to cost less than searching. */
    static boolean suits(int count, int windows) {
        return (long) windows * Window.SIZE < (long) count * MAX_MEAN_GAP;
    }

    DocRanks(int[] docs, int count) {
        firstWindow = docs[0] >>> Window.BITS;
        lastWindow = docs[count - 1] >>> Window.BITS;
        words = new long[(lastWindow - firstWindow + 1) * Window.WORDS];
        placesBefore = new int[words.length];
        for (int i = count - 1; i >= 0; i--) {
            int bit = docs[i] - (firstWindow << Window.BITS);
            words[bit >>> 6] |= 1L << bit;
            placesBefore[bit >>> 6] = i;
        }
    }

    /** Lists the slots of these documents in a list, with their places among the documents, and returns their number. */
    int match(ImpactList list, int[] slots, int[] places) {
        int[] postings = list.postings;
        int matched = 0;
        for (int window = firstWindow; window <= lastWindow; window++) {
            int first = (window - firstWindow) << Window.BITS;
            int from = matched;
            for (int slot = list.start(window), end = list.start(window + 1); slot < end; slot++) {
                int bit = first + Posting.offset(postings[slot]);
                slots[matched] = slot;
                matched += (int) (words[bit >>> 6] >>> bit) & 1;
            }
            for (int i = from; i < matched; i++) {
                int bit = first + Posting.offset(postings[slots[i]]);
                places[i] = placesBefore[bit >>> 6] + Long.bitCount(words[bit >>> 6] & ((1L << bit) - 1));
            }
        }
        return matched;
    }
}
