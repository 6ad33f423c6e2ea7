package org.jeoul.search.exact;

import org.apache.lucene.util.IntsRef;
import org.jspecify.annotations.Nullable;

/** A whole number for each document of a segment, in two bytes where all fit: searches wait on this memory. */
final class PerDocument {
    static final PerDocument NONE = new PerDocument(new int[0]);

    private final char @Nullable [] narrow;
    private final int[] wide;
    private final int size;

    PerDocument(int[] values) {
        int max = 0;
        for (int value : values) {
            max = Math.max(max, value);
        }
        this.size = values.length;
        this.narrow = max <= Character.MAX_VALUE ? new char[size] : null;
        this.wide = narrow == null ? values : IntsRef.EMPTY_INTS;
        for (int doc = 0; narrow != null && doc < size; doc++) {
            narrow[doc] = (char) values[doc];
        }
    }

    /** Returns the number of documents, or 0 if the segment lacks the field. */
    int size() {
        return size;
    }

    int get(int doc) {
        return narrow != null ? narrow[doc] : wide[doc];
    }
}
