package org.jeoul.search.topk;

/** A posting in an int: from the lowest bit up, its offset in its {@link Window}, its count and its quantized impact. */
final class Posting {
    static final int MAX_IMPACT = 0xFF;

    /** Leaves the sign alone, so that the greatest posting has the greatest impact. */
    private static final int IMPACT_SHIFT = Integer.SIZE - 1 - Byte.SIZE;

    static final int MAX_COUNT = (1 << (IMPACT_SHIFT - Window.BITS)) - 1;

    private Posting() {}

    /** Returns a posting that has no impact yet. */
    static int of(int doc, int count) {
        return ((count & MAX_COUNT) << Window.BITS) | (doc & Window.MASK);
    }

    static int withImpact(int posting, int impact) {
        return posting | (impact << IMPACT_SHIFT);
    }

    static int offset(int posting) {
        return posting & Window.MASK;
    }

    static int count(int posting) {
        return (posting >>> Window.BITS) & MAX_COUNT;
    }

    static int impact(int posting) {
        return posting >>> IMPACT_SHIFT;
    }
}
