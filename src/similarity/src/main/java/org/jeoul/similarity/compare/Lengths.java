package org.jeoul.similarity.compare;

import org.apache.lucene.util.SmallFloat;

/** What Lucene's one-byte norm does to a length. */
final class Lengths {
    /** 40 stands for 41 too. */
    static final int FIRST_ROUNDED = 40;

    private Lengths() {}

    static double rounded(double length) {
        return length >= 0 ? SmallFloat.byte4ToInt(SmallFloat.intToByte4((int) length)) : Double.NaN;
    }

    /** Returns the largest length that is stored as this one is. */
    static int largestLike(double length) {
        int next = (SmallFloat.intToByte4((int) Math.max(0, length)) & 0xFF) + 1;
        return next > 0xFF ? Integer.MAX_VALUE : SmallFloat.byte4ToInt((byte) next) - 1;
    }
}
