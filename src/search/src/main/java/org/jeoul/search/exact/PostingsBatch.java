package org.jeoul.search.exact;

import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.IntsRef;

/** Some postings of a token in a {@link FieldGroup}: ascending documents, each with a count for every field. */
public final class PostingsBatch {
    public int size;
    public int[] docs = IntsRef.EMPTY_INTS;

    /** The count of the i-th document in field f is at {@code i * fields + f}. */
    public int[] counts = IntsRef.EMPTY_INTS;

    /** Makes room for so many postings, and loses the present ones. */
    public void growNoCopy(int capacity, int fields) {
        docs = ArrayUtil.growNoCopy(docs, capacity);
        counts = ArrayUtil.growNoCopy(counts, capacity * fields);
    }
}
