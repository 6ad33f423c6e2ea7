package org.jeoul.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.IntsRef;

/**
 * Finds the documents of a segment whose {@linkplain Bounds bound} reaches a threshold, a window at a time.
 *
 * <p>Terms are added into an array of sums that fits the first-level cache. As the threshold rises, the terms that cost
 * most and weigh least are left out of the sums, and looked up only for documents that could pass with their help.
 */
final class WindowScan {
    static final int WINDOW_BITS = 12;
    static final int WINDOW = 1 << WINDOW_BITS;

    private static final int COLUMNS = WINDOW / 16;
    /** Adding a dense term costs as much as adding a sparse one with a posting in this many documents. */
    private static final int DENSE_COST = 20;
    /** A look-up costs as much as adding this many postings. */
    private static final int LOOKUP_COST = 12;
    /** While the terms left out weigh less than this share of the threshold, few documents need look-ups. */
    private static final double SAFE_SHARE = Double.parseDouble(System.getProperty("share", "0.3"));

    /** The candidates of the last window, in order, and their bounds. */
    int[] docs = new int[16];

    int[] bounds = new int[16];

    private final int[] sums = new int[WINDOW];
    private final long[] marks = new long[WINDOW / Long.SIZE];
    private int[] maxima = IntsRef.EMPTY_INTS;

    /** In the order in which they are left out. */
    private Cursor[] cursors = new Cursor[0];

    private int maxDoc;
    private int leftOut;
    private int leftOutBound;
    private long remainingPostings;
    private int next;

    private static final class Cursor {
        final TermPostings postings;
        final int weight;
        final int cost;
        int windowSlot;
        int slot;

        Cursor(TermPostings postings, int weight, int maxDoc) {
            this.postings = postings;
            this.weight = weight;
            this.cost = postings instanceof DensePostings ? maxDoc / DENSE_COST + 1 : postings.size();
        }

        int bound() {
            return weight * TermPostings.MAX_CODE;
        }
    }

    /** Moves to the start of a segment. */
    void reset(Bag bag, LeafReaderContext leaf) {
        BagPostings.Loaded[] loaded = bag.postings(leaf.ord);
        maxDoc = leaf.reader().maxDoc();
        List<Cursor> present = new ArrayList<>(loaded.length);
        remainingPostings = 0;
        for (int i = 0; i < loaded.length; i++) {
            TermPostings postings = loaded[i].postings();
            if (postings.size() > 0) {
                present.add(new Cursor(postings, bag.bounds.weight(bag.terms.get(i), loaded[i]), maxDoc));
                remainingPostings += postings.size();
            }
        }
        present.sort((a, b) -> Long.compare((long) a.weight * b.cost, (long) b.weight * a.cost));
        cursors = present.toArray(new Cursor[0]);
        leftOut = 0;
        leftOutBound = 0;
        next = 0;
    }

    /** Skips the windows before a document's. */
    void skipTo(int doc) {
        next = Math.max(next, doc & -WINDOW);
    }

    /** Scans the next window that may have candidates, and returns their number, or -1 after the last window. */
    int next(int threshold) {
        leaveOut(threshold);
        int start = nextStart();
        if (start >= maxDoc) {
            return -1;
        }
        next = (int) Math.min((long) start + WINDOW, maxDoc);
        int needed = threshold - leftOutBound;
        int denseBound = 0;
        for (int i = leftOut; i < cursors.length; i++) {
            if (cursors[i].postings instanceof DensePostings dense) {
                dense.addTo(sums, start, cursors[i].weight);
                denseBound += cursors[i].bound();
            }
        }
        if (denseBound >= needed) {
            markSums(needed);
        }
        int added = 0;
        for (int i = leftOut; i < cursors.length; i++) {
            if (cursors[i].postings instanceof SparsePostings sparse) {
                added += add(cursors[i], sparse, next, needed);
            }
        }
        int count = collectMarked(start);
        clearSums(denseBound > 0 ? WINDOW : added);
        for (int i = leftOut - 1; i >= 0 && count > 0; i--) {
            needed += cursors[i].bound();
            count = lookUp(cursors[i], count, needed);
        }
        return count;
    }

    private void leaveOut(int threshold) {
        for (; leftOut < cursors.length; leftOut++) {
            Cursor cursor = cursors[leftOut];
            int bound = leftOutBound + cursor.bound();
            long others = remainingPostings - cursor.postings.size();
            if (bound >= threshold || (bound > threshold * SAFE_SHARE && others * LOOKUP_COST > cursor.cost)) {
                return;
            }
            leftOutBound = bound;
            remainingPostings = others;
        }
    }

    private int nextStart() {
        int first = DocIdSetIterator.NO_MORE_DOCS;
        for (int i = leftOut; i < cursors.length && next < maxDoc; i++) {
            Cursor cursor = cursors[i];
            if (cursor.postings instanceof SparsePostings sparse) {
                cursor.slot = sparse.ceiling(cursor.slot, next);
                first = Math.min(first, sparse.docs[cursor.slot]);
            } else {
                first = next;
            }
        }
        return first < maxDoc ? first & -WINDOW : maxDoc;
    }

    private int add(Cursor cursor, SparsePostings postings, int end, int needed) {
        int[] sums = this.sums;
        int[] docs = postings.docs;
        byte[] codes = postings.codes;
        int weight = cursor.weight;
        int slot = cursor.slot;
        for (int doc; (doc = docs[slot]) < end; slot++) {
            int offset = doc & (sums.length - 1);
            int sum = sums[offset] + (codes[slot] & 0xFF) * weight;
            sums[offset] = sum;
            if (sum >= needed) {
                marks[offset >>> 6] |= 1L << offset;
            }
        }
        cursor.windowSlot = cursor.slot;
        cursor.slot = slot;
        return slot - cursor.windowSlot;
    }

    /** Marks the sums that suffice. Vectorized maxima over sixteen rows rule out most columns at once. */
    private void markSums(int needed) {
        if (maxima.length == 0) {
            maxima = new int[WINDOW / 4];
        }
        int[] sums = this.sums;
        int[] maxima = this.maxima;
        for (int i = 0; i < WINDOW / 4; i++) {
            maxima[i] = Math.max(
                    Math.max(sums[i], sums[i + WINDOW / 4]), Math.max(sums[i + WINDOW / 2], sums[i + WINDOW / 4 * 3]));
        }
        for (int i = 0; i < COLUMNS; i++) {
            maxima[i] = Math.max(
                    Math.max(maxima[i], maxima[i + COLUMNS]),
                    Math.max(maxima[i + 2 * COLUMNS], maxima[i + 3 * COLUMNS]));
        }
        for (int column = 0; column < COLUMNS; column++) {
            if (maxima[column] >= needed) {
                for (int offset = column; offset < WINDOW; offset += COLUMNS) {
                    marks[offset >>> 6] |= (long) ((needed - 1 - sums[offset]) >>> 31) << offset;
                }
            }
        }
    }

    private int collectMarked(int start) {
        int marked = 0;
        for (long word : marks) {
            marked += Long.bitCount(word);
        }
        if (docs.length < marked) {
            docs = ArrayUtil.growNoCopy(docs, marked);
            bounds = new int[docs.length];
        }
        for (int i = 0, count = 0; count < marked; i++) {
            for (long word = marks[i]; word != 0; word &= word - 1) {
                int offset = i * Long.SIZE + Long.numberOfTrailingZeros(word);
                docs[count] = start + offset;
                bounds[count++] = sums[offset];
            }
            marks[i] = 0;
        }
        return marked;
    }

    private void clearSums(int touched) {
        if (touched > WINDOW / 32) {
            Arrays.fill(sums, 0);
            return;
        }
        for (int i = leftOut; i < cursors.length; i++) {
            Cursor cursor = cursors[i];
            for (int slot = cursor.windowSlot; slot < cursor.slot; slot++) {
                sums[cursor.postings.doc(slot) & (WINDOW - 1)] = 0;
            }
        }
    }

    /** Adds a term that was left out to the candidates, and keeps those that still may pass. */
    private int lookUp(Cursor cursor, int count, int needed) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int doc = docs[i];
            int code = 0;
            if (cursor.postings instanceof DensePostings dense) {
                code = dense.code(doc);
            } else if (cursor.postings instanceof SparsePostings sparse) {
                cursor.slot = sparse.ceiling(cursor.slot, doc);
                code = sparse.docs[cursor.slot] == doc ? sparse.codes[cursor.slot] & 0xFF : 0;
            }
            int bound = bounds[i] + code * cursor.weight;
            docs[kept] = doc;
            bounds[kept] = bound;
            kept += (needed - 1 - bound) >>> 31;
        }
        return kept;
    }
}
