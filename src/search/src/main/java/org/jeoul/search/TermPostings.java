package org.jeoul.search;

import java.lang.ref.WeakReference;
import org.apache.lucene.util.Accountable;
import org.apache.lucene.util.Bits;
import org.jspecify.annotations.Nullable;

/**
 * The postings of one token in one segment, laid out for the fast path. Each has its exact counts, and a code from 1 to
 * {@link #MAX_CODE}: its {@linkplain LeafFormula#gain gain} in {@link #unit}s, rounded up. Neither depends on the
 * query, on idf or on deletions.
 *
 * <p>A posting is addressed by its slot. Slots rise with documents.
 */
abstract sealed class TermPostings implements Accountable permits SparsePostings, DensePostings {
    static final int MAX_CODE = 0xFF;
    static final int BYTES_PER_POSTING = 6;

    /** Lucene's statistics of the term in each field. */
    @SuppressWarnings("ArrayRecordComponent")
    record Stored(int[] docFreqs, long[] totalFreqs) {}

    private record LiveSize(WeakReference<Bits> live, int size) {}

    final Frequencies counts;
    final double unit;
    final Stored stored;
    private final int size;
    private volatile @Nullable LiveSize liveSize;

    TermPostings(int size, Frequencies counts, double unit, Stored stored) {
        this.size = size;
        this.counts = counts;
        this.unit = unit;
        this.stored = stored;
    }

    final int size() {
        return size;
    }

    /** Returns the number of live postings, which is remembered until the deletions change. */
    @SuppressWarnings("ReferenceEquality")
    final int size(@Nullable Bits live) {
        if (live == null || size == 0) {
            return size;
        }
        LiveSize known = liveSize;
        if (known == null || known.live.get() != live) {
            known = new LiveSize(new WeakReference<>(live), size - countDeleted(live));
            liveSize = known;
        }
        return known.size;
    }

    abstract int countDeleted(Bits live);

    /** Returns the slot of the first posting at or after a document, searching on from an earlier slot. */
    abstract int ceiling(int from, int doc);

    /** Returns the document in a slot that {@link #ceiling} gave, which may be {@code NO_MORE_DOCS}. */
    abstract int doc(int slot);
}
