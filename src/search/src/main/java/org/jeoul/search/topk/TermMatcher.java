package org.jeoul.search.topk;

import java.util.Arrays;

/** Matches the documents of an {@link ImpactList}. */
final class TermMatcher extends Matcher {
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
        Arrays.fill(selection.scratch, 0);
        list.setBits(window, selection.scratch, 0);
        return selection.and(bits, selection.scratch, 0);
    }
}
