package org.jeoul.search.topk;

import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.IntsRef;

/** Some documents of one window, each with its bound. */
final class WindowDocs {
    int size;
    int[] docs = IntsRef.EMPTY_INTS;
    int[] bounds = IntsRef.EMPTY_INTS;

    void growNoCopy(int capacity) {
        docs = ArrayUtil.growNoCopy(docs, capacity);
        bounds = ArrayUtil.growNoCopy(bounds, capacity);
    }
}
