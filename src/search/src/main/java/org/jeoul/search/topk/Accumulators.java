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
    private static final int COLUMNS = Window.SIZE / 16;

    final int[] sums = new int[Window.SIZE];

    /** The candidates' offsets, in no order. There is a spare place, for loops that write before they know whether to keep. */
    final int[] candidates = new int[Window.SIZE + 1];

    int count;

    private final int[] maxima = new int[Window.SIZE / 4];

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
        int[] all = sums;
        for (int slot = from; slot < to; slot++) {
            int posting = postings[slot];
            int offset = posting & (all.length - 1);
            int impact = Posting.impact(posting) * weight;
            int sum = all[offset] + impact;
            all[offset] = sum;
            if (sum >= needed) {
                candidates[count] = offset;
                count += 1 - reaches(sum - impact, needed);
            }
        }
    }

    /** Lists every document whose sum is what is needed. Vectorized maxima over sixteen rows rule out most columns. */
    void listAll(int needed) {
        int quarter = Window.SIZE / 4;
        for (int i = 0; i < quarter; i++) {
            maxima[i] = Math.max(
                    Math.max(sums[i], sums[i + quarter]), Math.max(sums[i + 2 * quarter], sums[i + 3 * quarter]));
        }
        for (int i = 0; i < COLUMNS; i++) {
            maxima[i] = Math.max(
                    Math.max(maxima[i], maxima[i + COLUMNS]),
                    Math.max(maxima[i + 2 * COLUMNS], maxima[i + 3 * COLUMNS]));
        }
        int listed = 0;
        for (int column = 0; column < COLUMNS; column++) {
            if (maxima[column] >= needed) {
                for (int offset = column; offset < Window.SIZE; offset += COLUMNS) {
                    candidates[listed] = offset;
                    listed += reaches(sums[offset], needed);
                }
            }
        }
        count = listed;
    }

    /** Makes the documents with a bit the candidates. */
    void list(long[] words) {
        int listed = 0;
        for (int i = 0; i < Window.WORDS; i++) {
            for (long word = words[i]; word != 0; word &= word - 1) {
                candidates[listed++] = i * Long.SIZE + Long.numberOfTrailingZeros(word);
            }
        }
        count = listed;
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
