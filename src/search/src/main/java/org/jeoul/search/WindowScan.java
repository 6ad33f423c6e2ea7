package org.jeoul.search;

import static org.jeoul.search.TermPostings.NO_MORE_WINDOWS;
import static org.jeoul.search.TermPostings.WINDOW;
import static org.jeoul.search.TermPostings.WINDOW_BITS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.util.IntsRef;

/**
 * Finds the documents of a segment whose {@linkplain Bounds bound} reaches a threshold, a window at a time.
 *
 * <p>A window is skipped if its terms' greatest codes fall short. Otherwise the terms that weigh most for their cost are
 * added into an array of sums, and name the candidates. The others follow one by one for as long as candidates remain,
 * added whole or looked up, whichever costs less.
 */
final class WindowScan {
    /** The share of the threshold that may be left to the terms that follow. More would name too many candidates. */
    private static final double DEFERRED_SHARE = 0.3;
    /** Naming a candidate costs as much as adding this many postings. */
    private static final int CANDIDATE_COST = 8;

    private static final int COLUMNS = WINDOW / 16;

    /** All zeros between windows, so that one set a thread serves any number of scans. */
    private static final ThreadLocal<int[]> SUMS = ThreadLocal.withInitial(() -> new int[WINDOW]);

    private static final ThreadLocal<int[]> MAXIMA = ThreadLocal.withInitial(() -> new int[WINDOW / 4]);

    /** The candidates of the last window, in order, and their bounds. */
    int[] docs = IntsRef.EMPTY_INTS;

    int[] bounds = IntsRef.EMPTY_INTS;

    private final long[] marks = new long[WINDOW / Long.SIZE];
    /** The least weight for its cost first. */
    private Cursor[] cursors = new Cursor[0];
    /** Those of the cursors that have postings in the current window. */
    private Cursor[] present = new Cursor[0];

    private int nextWindow;

    private static final class Cursor {
        final TermPostings postings;
        final int weight;
        int entry;
        boolean added;

        Cursor(TermPostings postings, int weight) {
            this.postings = postings;
            this.weight = weight;
        }

        int bound() {
            return weight * postings.maxCode(entry);
        }
    }

    /** Moves to the start of a segment. */
    void reset(Bag bag, LeafReaderContext leaf) {
        BagPostings.Loaded[] loaded = bag.postings(leaf.ord);
        List<Cursor> found = new ArrayList<>(loaded.length);
        for (int i = 0; i < loaded.length; i++) {
            if (loaded[i].postings().size() > 0) {
                found.add(new Cursor(loaded[i].postings(), bag.bounds.weight(bag.terms.get(i), loaded[i])));
            }
        }
        found.sort((a, b) -> Long.compare((long) a.weight * b.postings.size(), (long) b.weight * a.postings.size()));
        cursors = found.toArray(new Cursor[0]);
        present = new Cursor[cursors.length];
        nextWindow = 0;
    }

    /** Skips the windows before a document's. */
    void skipTo(int doc) {
        nextWindow = Math.max(nextWindow, doc >>> WINDOW_BITS);
    }

    /** Scans the next window that may have candidates, and returns their number, or -1 after the last window. */
    int next(int threshold) {
        while (nextWindow != NO_MORE_WINDOWS) {
            int window = nextWindow;
            int terms = 0;
            int bound = 0;
            nextWindow = NO_MORE_WINDOWS;
            for (Cursor cursor : cursors) {
                cursor.entry = cursor.postings.entry(cursor.entry, window);
                int first = cursor.postings.window(cursor.entry);
                if (first == window) {
                    present[terms++] = cursor;
                    bound += cursor.bound();
                    first++;
                }
                nextWindow = Math.min(nextWindow, first);
            }
            if (bound >= threshold) {
                return scan(window, terms, threshold);
            }
        }
        return -1;
    }

    private int scan(int window, int terms, int threshold) {
        int deferred = deferred(terms, threshold);
        int needed = threshold;
        for (int i = 0; i < deferred; i++) {
            needed -= present[i].bound();
            present[i].added = false;
        }
        int[] sums = SUMS.get();
        addAndMark(sums, deferred, terms, needed);
        int count = collectMarked();
        for (int i = deferred - 1; i >= 0 && count > 0; i--) {
            needed += present[i].bound();
            count = follow(present[i], sums, count, needed);
        }
        for (int i = 0; i < count; i++) {
            bounds[i] = sums[docs[i]];
            docs[i] += window << WINDOW_BITS;
        }
        clear(sums, terms);
        return count;
    }

    /** Returns how many of the present terms need not name candidates. */
    private int deferred(int terms, int threshold) {
        long naming = 0;
        for (int i = 0; i < terms; i++) {
            naming += present[i].postings.size(present[i].entry);
        }
        int bound = 0;
        for (int i = 0; ; i++) {
            Cursor cursor = present[i];
            bound += cursor.bound();
            naming -= cursor.postings.size(cursor.entry);
            boolean fewAtWorst = naming * CANDIDATE_COST <= cursor.postings.addCost(cursor.entry);
            if (bound >= threshold || (bound > threshold * DEFERRED_SHARE && !fewAtWorst)) {
                return i;
            }
        }
    }

    private void addAndMark(int[] sums, int from, int to, int needed) {
        int denseBound = 0;
        for (int i = from; i < to; i++) {
            present[i].added = true;
            if (present[i].postings instanceof DensePostings dense) {
                dense.addTo(sums, present[i].entry, present[i].weight);
                denseBound += present[i].bound();
            }
        }
        if (denseBound >= needed) {
            mark(sums, needed);
        }
        // Sums only rise, so a sum that suffices in the end is seen by the last term that adds to it.
        for (int i = from; i < to; i++) {
            if (present[i].postings instanceof SparsePostings sparse) {
                sparse.addAndMark(sums, present[i].entry, present[i].weight, needed, marks);
            }
        }
    }

    /** Marks the sums that suffice. Vectorized maxima over sixteen rows rule out most columns at once. */
    private void mark(int[] sums, int needed) {
        int[] maxima = MAXIMA.get();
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
                    marks[offset >>> 6] |= (long) reaches(sums[offset], needed) << offset;
                }
            }
        }
    }

    /** Returns 1 if a bound reaches what is needed and 0 if not, with no branch to mispredict. */
    static int reaches(int bound, int needed) {
        return (needed - 1 - bound) >>> 31;
    }

    /** Lists the offsets of the marks in {@link #docs}, and clears them. */
    private int collectMarked() {
        int marked = 0;
        for (long word : marks) {
            marked += Long.bitCount(word);
        }
        if (docs.length < marked + 2) {
            docs = new int[2 * marked + 2];
            bounds = new int[docs.length];
        }
        for (int i = 0, count = 0; count < marked; i++) {
            long word = marks[i];
            marks[i] = 0;
            // Writing two offsets unasked, to be overwritten if need be, saves a misprediction on most words.
            int end = count + Long.bitCount(word);
            do {
                docs[count++] = i * Long.SIZE + Long.numberOfTrailingZeros(word);
                word &= word - 1;
                docs[count++] = i * Long.SIZE + Long.numberOfTrailingZeros(word);
                word &= word - 1;
            } while (word != 0);
            count = end;
        }
        return marked;
    }

    /** Adds a deferred term to the candidates' sums, and keeps those that still may pass. */
    private int follow(Cursor cursor, int[] sums, int count, int needed) {
        TermPostings postings = cursor.postings;
        cursor.added = count * postings.lookUpCost() > postings.addCost(cursor.entry);
        if (cursor.added) {
            postings.addTo(sums, cursor.entry, cursor.weight);
        } else {
            for (int i = 0; i < count; i++) {
                sums[docs[i]] += postings.code(cursor.entry, docs[i]) * cursor.weight;
            }
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int offset = docs[i];
            docs[kept] = offset;
            kept += reaches(sums[offset], needed);
        }
        return kept;
    }

    private void clear(int[] sums, int terms) {
        int touched = 0;
        for (int i = 0; i < terms && touched <= WINDOW; i++) {
            touched += present[i].added ? present[i].postings.addCost(present[i].entry) : 0;
        }
        if (touched > WINDOW / 32) {
            Arrays.fill(sums, 0);
            return;
        }
        for (int i = 0; i < terms; i++) {
            if (present[i].added && present[i].postings instanceof SparsePostings sparse) {
                sparse.clear(sums, present[i].entry);
            }
        }
    }
}
