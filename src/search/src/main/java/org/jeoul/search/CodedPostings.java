package org.jeoul.search;

import static org.jeoul.search.TermPostings.MAX_CODE;
import static org.jeoul.search.TermPostings.NO_MORE_WINDOWS;
import static org.jeoul.search.TermPostings.WINDOW;
import static org.jeoul.search.TermPostings.WINDOW_BITS;

import java.util.Arrays;

/** Postings as they were read, with their codes, on the way to one of the {@link TermPostings} layouts. */
final class CodedPostings {
    final int size;
    final int[] docs;
    final byte[] codes;
    final double unit;
    final int[] directory;
    final TermPostings.Stored stored;

    private final int[] histogram = new int[MAX_CODE + 1];

    CodedPostings(int[] docs, float[] gains, int size, float maxGain, TermPostings.Stored stored) {
        this.size = size;
        this.docs = docs;
        this.stored = stored;
        // A little wide, so that the greatest gain still has a code when it is rounded up.
        this.unit = maxGain / (MAX_CODE - 0.001);
        this.codes = new byte[size];
        int windows = size == 0 ? 0 : (docs[size - 1] >>> WINDOW_BITS) + 1;
        int[] entries = new int[2 * Math.min(size, windows) + 2];
        int length = 0;
        for (int from = 0, to; from < size; from = to) {
            int last = Arrays.binarySearch(docs, from, size, docs[from] | (WINDOW - 1));
            to = last < 0 ? -last - 1 : last + 1;
            entries[length++] = ((docs[from] >>> WINDOW_BITS) << Byte.SIZE) | encode(gains, from, to);
            entries[length++] = from;
        }
        entries[length++] = NO_MORE_WINDOWS << Byte.SIZE;
        entries[length++] = size;
        this.directory = Arrays.copyOf(entries, length);
    }

    /** Sets some codes, and returns the greatest. */
    private int encode(float[] gains, int from, int to) {
        double perUnit = unit == 0 ? 0 : 1 / unit;
        int max = 0;
        for (int i = from; i < to; i++) {
            int code = ((int) (gains[i] * perUnit) + 1) & 0xFF;
            codes[i] = (byte) code;
            histogram[code]++;
            max = Math.max(max, code);
        }
        return max;
    }

    byte[] rankedCodes() {
        byte[] ranked = new byte[Integer.SIZE - Integer.numberOfLeadingZeros(size)];
        int code = histogram.length;
        for (int i = 0, reaching = 0; i < ranked.length; i++) {
            while (reaching < 1 << i) {
                reaching += histogram[--code];
            }
            ranked[i] = (byte) code;
        }
        return ranked;
    }
}
