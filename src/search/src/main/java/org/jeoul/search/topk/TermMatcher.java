package org.jeoul.search.topk;

import java.util.Arrays;

/** Matches the documents of an {@link ImpactList}. */
final class TermMatcher extends Matcher {
    /** Searching for a word's postings takes as long as setting this many bits. */
    private static final int SEARCH_COST = 16;

    private final ImpactList list;

    TermMatcher(ImpactList list) {
        this.list = list;
    }

    @Override
    long cost() {
        return list.size();
    }

    @Override
    boolean isCheap() {
        return true;
    }

    @Override
    boolean retain(Selection selection, long[] bits) {
        int window = selection.window;
        if (list.size() == 0 || list.size(window) == 0) {
            return false;
        }
        if (list.hasBitmap()) {
            return selection.and(bits, list.bitmap, window * Window.WORDS);
        }
        if (list.size(window) < selection.size * SEARCH_COST) {
            Arrays.fill(selection.scratch, 0);
            list.setBits(window, selection.scratch, 0);
            return selection.and(bits, selection.scratch, 0);
        }
        for (int i = 0, end = list.start(window + 1); i < selection.size; i++) {
            long held = 0;
            int word = selection.words[i];
            for (int slot = list.ceiling(window, word * Long.SIZE);
                    slot < end && Posting.offset(list.postings[slot]) >>> 6 == word;
                    slot++) {
                held |= 1L << Posting.offset(list.postings[slot]);
            }
            bits[i] &= held;
        }
        return selection.any(bits);
    }
}
