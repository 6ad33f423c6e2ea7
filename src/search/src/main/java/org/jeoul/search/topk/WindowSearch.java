package org.jeoul.search.topk;

import java.io.IOException;
import java.util.Arrays;
import org.jeoul.search.exact.Deletions;
import org.jspecify.annotations.Nullable;

/**
 * Finds a query's candidates in one segment, a window at a time and in ascending order: the hits whose bound reaches a
 * threshold. Whichever of the two tests is the more selective goes first.
 */
final class WindowSearch {
    /**
     * Finding the bound of a given document takes about as long as adding this many essential postings. Under a filter
     * that passes one in ten, 6 was 20% slower and 2 was 45% slower.
     */
    private static final int BOUND_COST = 16;

    /** After a window with this many rejected candidates the condition leads. That saved 4% with half the terms required. */
    private static final int MANY_REJECTED = 32;

    private final WindowDocs candidates = new WindowDocs();
    final int windows;

    private final ImpactQuery query;
    private final QueryLists.Segment segment;
    private final @Nullable Deletions deletions;
    private final MaxScoreScan scan;
    private @Nullable Matching matching;

    /** The tools for testing the condition, which a disjunction seldom needs. */
    private static final class Matching {
        final Matcher matcher;
        final Selection selection = new Selection();
        final long[] bits = new long[Window.WORDS];

        /** The window whose hits are all in {@link #bits}, and their number. */
        int window = -1;

        int hits;

        /** Whether the threshold alone has lately let many documents through that were no hits. */
        boolean leads;

        Matching(Matcher matcher) {
            this.matcher = matcher;
        }
    }

    /** Leaves out the deleted documents, if it is given any. */
    WindowSearch(ImpactQuery query, QueryLists.Segment segment, @Nullable Deletions deletions) {
        this.query = query;
        this.segment = segment;
        this.deletions = deletions;
        this.windows = Window.count(maxDoc());
        this.scan = new MaxScoreScan(query, segment);
    }

    private int maxDoc() {
        return segment.leaf.reader().maxDoc();
    }

    private Matching matching() throws IOException {
        if (matching == null) {
            matching = new Matching(query.matcher(segment));
        }
        return matching;
    }

    /** Returns about how many hits the segment has, and 0 only if it has none. */
    long cost() throws IOException {
        return Math.min(matching().matcher.cost(), maxDoc());
    }

    /** Returns all the hits of a window in order, with a bound that no threshold exceeds. */
    WindowDocs hits(int window) throws IOException {
        candidates.size = countHits(window);
        candidates.growNoCopy(candidates.size + 1);
        Window.list(matching().bits, window << Window.BITS, candidates.docs);
        Arrays.fill(candidates.bounds, 0, candidates.size, Integer.MAX_VALUE);
        return candidates;
    }

    int countHits(int window) throws IOException {
        Matching all = matching();
        if (all.window != window) {
            assert all.window < window;
            all.selection.selectAll(window, maxDoc(), all.bits);
            all.window = window;
            all.hits = 0;
            if (all.matcher.retain(all.selection, all.bits)) {
                for (int i = 0; i < Window.WORDS; i++) {
                    all.bits[i] &= deletions == null ? -1L : ~deletions.word(window * Window.WORDS + i);
                    all.hits += Long.bitCount(all.bits[i]);
                }
            } else {
                Arrays.fill(all.bits, 0);
            }
        }
        return all.hits;
    }

    /** Returns the candidates of a window, which are valid until the next search. */
    WindowDocs search(int window, int threshold, boolean inOrder) throws IOException {
        find(window, Math.max(threshold, query.leastBound), inOrder);
        return candidates;
    }

    private void find(int window, int threshold, boolean inOrder) throws IOException {
        candidates.size = 0;
        if (scan.enter(window) < threshold) {
            return;
        }
        if (threshold == 0) {
            // A hit needs no term at all, so no scan of the terms would find it.
            countHits(window);
            scan.scan(matching().bits, threshold, candidates);
            return;
        }
        int scanCost = scan.partition(threshold);
        if (query.isDisjunction()) {
            scan.scan(threshold, inOrder, candidates);
            dropDeleted();
            return;
        }
        Matching test = matching();
        // Most documents with a high bound satisfy an OR of terms, however few do in all.
        boolean selective = !query.hasSufficientTerm() && test.matcher.cost() * BOUND_COST < (long) scanCost * windows;
        if (test.window == window || test.leads || selective) {
            matchThenScan(window, threshold, scanCost, inOrder);
        } else {
            scanThenMatch(window, threshold);
        }
    }

    private void matchThenScan(int window, int threshold, int scanCost, boolean inOrder) throws IOException {
        Matching test = matching();
        int hits = countHits(window);
        test.leads = hits * BOUND_COST < scanCost;
        if (!test.leads) {
            scan.scan(threshold, inOrder, candidates);
            test.selection.filter(candidates, test.bits);
        } else if (hits > 0) {
            scan.scan(test.bits, threshold, candidates);
        }
    }

    private void scanThenMatch(int window, int threshold) throws IOException {
        scan.scan(threshold, true, candidates);
        dropDeleted();
        int found = candidates.size;
        if (found > 0) {
            Matching test = matching();
            test.selection.select(window, candidates, test.bits);
            if (test.matcher.retain(test.selection, test.bits)) {
                test.selection.filter(candidates, test.bits);
            } else {
                candidates.size = 0;
            }
            test.leads = found - candidates.size > MANY_REJECTED;
        }
    }

    private void dropDeleted() {
        if (deletions != null) {
            int kept = 0;
            for (int i = 0; i < candidates.size; i++) {
                candidates.docs[kept] = candidates.docs[i];
                candidates.bounds[kept] = candidates.bounds[i];
                kept += 1 - deletions.count(candidates.docs[i]);
            }
            candidates.size = kept;
        }
    }
}
