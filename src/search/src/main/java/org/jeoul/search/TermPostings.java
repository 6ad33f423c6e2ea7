package org.jeoul.search;

import java.lang.ref.WeakReference;
import org.apache.lucene.util.Accountable;
import org.apache.lucene.util.RamUsageEstimator;
import org.jspecify.annotations.Nullable;

/**
 * The postings of one token in one segment, laid out for the fast path. Each has its exact counts, and a code from 1 to
 * {@link #MAX_CODE}: its {@linkplain LeafFormula#gain gain} in {@link #unit}s, rounded up. Neither depends on the
 * query, on idf or on deletions.
 *
 * <p>Documents are grouped in windows. A directory has an <em>entry</em> for each window with postings, and a last one
 * for {@link #NO_MORE_WINDOWS}. A posting's counts are addressed by its <em>slot</em>.
 */
abstract sealed class TermPostings implements Accountable permits SparsePostings, DensePostings {
    static final int WINDOW_BITS = 14;
    static final int WINDOW = 1 << WINDOW_BITS;
    static final int NO_MORE_WINDOWS = Integer.MAX_VALUE >>> Byte.SIZE;
    static final int MAX_CODE = 0xFF;
    static final int BYTES_PER_POSTING = 6;

    /** Lucene's statistics of the term in each field. */
    @SuppressWarnings("ArrayRecordComponent")
    record Stored(int[] docFreqs, long[] totalFreqs) {}

    private record LiveSize(WeakReference<Deletions> deletions, int size) {}

    final Frequencies counts;
    final double unit;
    final Stored stored;

    /** For each entry, its window joined with its greatest code, and the number of postings before it. */
    private final int[] directory;
    /** The codes of the 1st, 2nd, 4th, 8th ... best posting. */
    private final byte[] rankedCodes;

    private final int size;
    private volatile @Nullable LiveSize liveSize;

    TermPostings(CodedPostings source, Frequencies counts) {
        this.size = source.size;
        this.counts = counts;
        this.unit = source.unit;
        this.stored = source.stored;
        this.directory = source.directory;
        this.rankedCodes = source.rankedCodes();
    }

    final int size() {
        return size;
    }

    /** Returns the number of live postings, which is remembered until the deletions change. */
    final int liveSize(@Nullable Deletions deletions) {
        if (deletions == null || size == 0) {
            return size;
        }
        LiveSize known = liveSize;
        if (known == null || !deletions.equals(known.deletions.get())) {
            known = new LiveSize(new WeakReference<>(deletions), size - countDeleted(deletions));
            liveSize = known;
        }
        return known.size;
    }

    /** Returns a code that at least this many postings reach, or 0. */
    final int codeReachedBy(long postings) {
        int index = Long.SIZE - Long.numberOfLeadingZeros(postings - 1);
        return index < rankedCodes.length ? rankedCodes[index] & 0xFF : 0;
    }

    /** Returns the first entry, from the given one on, whose window is not before this one. */
    final int entry(int from, int window) {
        int entry = from;
        while (window(entry) < window) {
            entry++;
        }
        return entry;
    }

    final int window(int entry) {
        return directory[2 * entry] >>> Byte.SIZE;
    }

    final int maxCode(int entry) {
        return directory[2 * entry] & 0xFF;
    }

    final int start(int entry) {
        return directory[2 * entry + 1];
    }

    final int size(int entry) {
        return start(entry + 1) - start(entry);
    }

    /** Returns the time that {@link #addTo} takes, in units of one sparse posting's. */
    abstract int addCost(int entry);

    /** Returns the time that {@link #code} takes, in the same units. */
    abstract int lookUpCost();

    /** Adds each weighted code of a window to the sum at its document's offset. */
    abstract void addTo(int[] sums, int entry, int weight);

    /** Returns the code of the document at an offset in a window, or 0. */
    abstract int code(int entry, int offset);

    /** Returns the slot of the document at an offset in a window, or -1. */
    abstract int slot(int entry, int offset);

    /** Returns the first offset of a posting from this one on, or {@link #WINDOW}. */
    abstract int nextOffset(int entry, int offset);

    abstract int countDeleted(Deletions deletions);

    @Override
    public long ramBytesUsed() {
        return RamUsageEstimator.sizeOf(directory) + RamUsageEstimator.sizeOf(rankedCodes) + counts.ramBytesUsed();
    }
}
