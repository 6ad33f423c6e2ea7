package org.jeoul.similarity;

import java.util.stream.IntStream;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.util.SmallFloat;

/**
 * The two kinds of norm that hold a field's length.
 *
 * <p>Lucene's own norm is one byte: exact below 40 tokens, rounded down by up to 11% beyond. A wide norm is
 * {@code length << 8} joined with that same byte. It is ordered like the length, cannot be mistaken for a byte, and
 * still reads rightly in code that looks at the low byte alone. An index must never hold both kinds in one field,
 * because pruning relies on scores that fall as the stored norm rises.
 */
public final class Norms {
    private static final long WIDE_LIMIT = 1L << (31 + 8);
    private static final int FIRST_ROUNDED_LENGTH = 40;
    private static final int[] BYTE_LENGTHS = IntStream.range(0, 256)
            .map(norm -> Math.max(1, SmallFloat.byte4ToInt((byte) norm)))
            .toArray();

    /** Lucene's norms of short fields, which a searcher asks for once a posting. */
    private static final byte[] SHORT_NORMS = new byte[1024];

    static {
        for (int length = 0; length < SHORT_NORMS.length; length++) {
            SHORT_NORMS[length] = SmallFloat.intToByte4(length);
        }
    }

    private Norms() {}

    /** Returns the wide norm of a field with this many tokens. */
    public static long wide(int length) {
        byte rounded = length < SHORT_NORMS.length ? SHORT_NORMS[length] : SmallFloat.intToByte4(length);
        return ((long) length << 8) | (rounded & 0xFF);
    }

    /** Whether the norm holds an exact length above its low byte. */
    public static boolean isWide(long norm) {
        return norm > 0xFF && norm < WIDE_LIMIT;
    }

    /** Returns the length that a norm of either kind stands for, which is at least 1. */
    public static int length(long norm) {
        return isWide(norm) ? (int) (norm >>> 8) : BYTE_LENGTHS[(int) norm & 0xFF];
    }

    /** Explains {@link #length}, saying when it may be less than the true length. */
    public static Explanation explain(long norm) {
        int length = length(norm);
        boolean rounded = !isWide(norm) && length >= FIRST_ROUNDED_LENGTH;
        return Explanation.match(
                length, rounded ? "L, length of the field, as rounded by Lucene's norm" : "L, length of the field");
    }
}
