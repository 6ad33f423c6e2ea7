package org.jeoul.search;

import java.util.Arrays;

/** Postings as they were read, with their codes, on the way to one of the {@link TermPostings} layouts. */
final class CodedPostings {
    final int size;
    final int[] docs;
    final byte[] codes;
    final double unit;
    final TermPostings.Stored stored;

    CodedPostings(int[] docs, float[] gains, int size, TermPostings.Stored stored) {
        this.size = size;
        this.docs = docs;
        this.stored = stored;
        int maxBits = 0;
        for (int i = 0; i < size; i++) {
            maxBits = Math.max(maxBits, Float.floatToRawIntBits(gains[i])); // Orders as the floats do, and vectorizes.
        }
        this.unit = (double) Float.intBitsToFloat(maxBits) / TermPostings.MAX_CODE;
        double perUnit = unit == 0 ? 0 : 1 / unit;
        this.codes = new byte[size];
        for (int i = 0; i < size; i++) {
            codes[i] = (byte) Math.min(TermPostings.MAX_CODE, (int) (gains[i] * perUnit) + 1);
        }
    }

    int[] directory() {
        int windows = size == 0 ? 0 : (docs[size - 1] >>> TermPostings.WINDOW_BITS) + 1;
        int[] directory = new int[2 * Math.min(size, windows) + 2];
        int length = 0;
        for (int i = 0; i < size; ) {
            int window = docs[i] >>> TermPostings.WINDOW_BITS;
            directory[length + 1] = i;
            int maxCode = 0;
            int last = Arrays.binarySearch(docs, i, size, docs[i] | (TermPostings.WINDOW - 1));
            for (int end = last < 0 ? -last - 1 : last + 1; i < end; i++) {
                maxCode = Math.max(maxCode, codes[i] & 0xFF);
            }
            directory[length] = (window << Byte.SIZE) | maxCode;
            length += 2;
        }
        directory[length] = TermPostings.NO_MORE_WINDOWS << Byte.SIZE;
        directory[length + 1] = size;
        return Arrays.copyOf(directory, length + 2);
    }

    byte[] rankedCodes() {
        int[] histogram = new int[TermPostings.MAX_CODE + 1];
        for (byte code : codes) {
            histogram[code & 0xFF]++;
        }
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
