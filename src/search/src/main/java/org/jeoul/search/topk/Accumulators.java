package org.jeoul.search.topk;

import java.util.Arrays;

/**
 * A sum for each document of a window, and the list of the candidates among them. Each thread has one set.
 *
 * <p>Nothing is assumed of what an earlier scan left, even one that ended in an exception: a scan first writes every
 * sum that it will read.
 */
final class Accumulators {
    private static final ThreadLocal<Accumulators> OF_THREAD = ThreadLocal.withInitial(Accumulators::new);

    // The sizes of three levels of maxima, each of four values of the level below.
    private static final int FINE = Window.SIZE / 4;
    private static final int MEDIUM = FINE / 4;
    private static final int COARSE = MEDIUM / 4;

    final int[] sums = new int[Window.SIZE];

    /** The candidates' offsets, in no order. There is a spare place, for loops that write before they know whether to keep. */
    final int[] candidates = new int[Window.SIZE + 1];

    int count;

    private final int[] fine = new int[FINE];
    private final int[] medium = new int[MEDIUM];
    private final int[] coarse = new int[COARSE];
    private final int[] places = new int[FINE + 1];

    private Accumulators() {}

    static Accumulators ofThread() {
        return OF_THREAD.get();
    }

    /** Returns 1 if a sum reaches what is needed and 0 if not, with no branch to mispredict. */
    static int reaches(int sum, int needed) {
        return (needed - 1 - sum) >>> 31;
    }

    void clear(int[] postings, int from, int to) {
        for (int slot = from; slot < to; slot++) {
            sums[postings[slot] & (sums.length - 1)] = 0;
        }
    }

    void add(int[] postings, int from, int to, int weight) {
        int[] all = sums;
        for (int slot = from; slot < to; slot++) {
            int posting = postings[slot];
            all[posting & (all.length - 1)] += Posting.impact(posting) * weight; // This mask spares a range check.
        }
    }

    /** Adds postings, and lists each document as its sum becomes what is needed. Sums only rise, so that is once. */
    void addAndList(int[] postings, int from, int to, int weight, int needed) {
        for (int slot = from; (slot = addUntil(postings, slot, to, weight, needed)) < to; slot++) {
            int offset = Posting.offset(postings[slot]);
            candidates[count] = offset;
            count += 1 - reaches(sums[offset] - Posting.impact(postings[slot]) * weight, needed);
        }
    }

    /** Adds postings until a sum is what is needed, and returns that slot. Most of a search's time is spent here. */
    private int addUntil(int[] postings, int from, int to, int weight, int needed) {
        int[] all = sums;
        for (int slot = from; slot < to; slot++) {
            int posting = postings[slot];
            int offset = posting & (all.length - 1);
            int sum = all[offset] + Posting.impact(posting) * weight;
            all[offset] = sum;
            if (sum >= needed) {
                return slot;
            }
        }
        return to;
    }

    /** Lists every document whose sum is what is needed. It builds a tree of maxima in vectorized loops, and descends it. */
    void listAll(int needed) {
        maxima(sums, fine, FINE);
        maxima(fine, medium, MEDIUM);
        maxima(medium, coarse, COARSE);
        int listed = 0;
        for (int i = 0; i < COARSE; i++) {
            places[listed] = i;
            listed += reaches(coarse[i], needed);
        }
        listed = descend(places, listed, medium, needed, candidates);
        listed = descend(candidates, listed, fine, needed, places);
        count = descend(places, listed, sums, needed, candidates);
    }

    private static void maxima(int[] values, int[] maxima, int size) {
        for (int i = 0; i < size; i++) {
            maxima[i] = Math.max(
                    Math.max(values[i], values[i + size]), Math.max(values[i + 2 * size], values[i + 3 * size]));
        }
    }

    /** Lists those of the four values behind each of some maxima that are what is needed, and returns their number. */
    private static int descend(int[] maxima, int count, int[] values, int needed, int[] found) {
        int step = values.length / 4;
        int listed = 0;
        for (int i = 0; i < count; i++) {
            for (int quarter = 0; quarter < 4; quarter++) {
                int place = maxima[i] + quarter * step;
                found[listed] = place;
                listed += reaches(values[place], needed);
            }
        }
        return listed;
    }

    /** Makes the documents with a bit the candidates. */
    void list(long[] words) {
        count = Window.list(words, 0, candidates);
    }

    void sort() {
        Arrays.sort(candidates, 0, count);
    }

    /** Drops the candidates whose sum falls short. */
    void keep(int needed) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int offset = candidates[i];
            candidates[kept] = offset;
            kept += reaches(sums[offset], needed);
        }
        count = kept;
    }
}
