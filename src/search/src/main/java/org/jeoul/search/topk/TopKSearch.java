package org.jeoul.search.topk;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TotalHits;
import org.jspecify.annotations.Nullable;

/**
 * The top k of an {@link ImpactQuery}. Knowing k, it need not score as it goes: the k-th best bound so far gives the
 * threshold, and only the candidates that survive to the end are scored.
 *
 * <p>That threshold nears its final value only late, so the search runs ahead on a guess: after a tenth of the
 * documents, about a tenth of the top k should have been seen. A guess that turns out too high loses nothing. The
 * windows that were searched with it are searched again, for the bounds between the true threshold and the guess.
 */
public final class TopKSearch {
    /** As in {@link IndexSearcher}, hits are counted exactly up to this many. */
    private static final int COUNTED_HITS = 1000;

    // The guess is the threshold for this many times the top hits that should have been seen, plus a margin. At
    // k = 1,000 it saved 7% on 11 terms and 14% on 30. A factor of 1 was 3% slower, and one of 2 about as fast.
    private static final double GUESS_FACTOR = 1.4;
    private static final double GUESS_MARGIN = 2;

    // With nothing seen, the guess is this share of the greatest bound over the cube root of k. It then falls by this
    // factor a window at most. That spares the first window a flood of candidates: 10% on 30 terms at k = 10.
    private static final double FIRST_GUESS = 0.4;
    private static final double GUESS_FALL = 0.8;

    private final ImpactQuery query;
    private final @Nullable ScoreDoc after;
    private final int k;
    private final long leastHits;
    private final int firstThreshold;

    /** Prepares the search for the k hits after a given one, or for the first k. */
    public TopKSearch(ImpactQuery query, @Nullable ScoreDoc after, int k) throws IOException {
        this.query = query;
        this.after = after;
        this.k = k;
        this.leastHits = query.leastHits();
        this.firstThreshold = after == null ? query.firstThreshold(k) : 0;
    }

    /** Searches the searcher's slices on its threads. */
    public TopDocs search() throws IOException {
        IndexSearcher searcher = query.scoring.searcher();
        List<Slice> slices = Stream.of(searcher.getSlices()).map(Slice::new).toList();
        TopDocs top = slices.size() == 1
                ? slices.getFirst().call()
                : TopDocs.merge(
                        k,
                        searcher.getTaskExecutor()
                                .invokeAll(List.<Callable<TopDocs>>copyOf(slices))
                                .toArray(TopDocs[]::new));
        long hits = Math.max(top.totalHits.value(), leastHits);
        return new TopDocs(new TotalHits(hits, top.totalHits.relation()), top.scoreDocs);
    }

    /** The search of some segments, on one thread. */
    private final class Slice implements Callable<TopDocs> {
        private final IndexSearcher.LeafSlice slice;
        private final TopCandidates best = new TopCandidates(query, after, k, firstThreshold);
        private long hits;
        private TotalHits.Relation relation = TotalHits.Relation.EQUAL_TO;
        private int searchedDocs;
        private int guess = query.hasFilter() ? 0 : (int) (FIRST_GUESS / Math.cbrt(k) * query.bounds.limit());

        Slice(IndexSearcher.LeafSlice slice) {
            this.slice = slice;
        }

        @Override
        public TopDocs call() throws IOException {
            int[][] thresholds = new int[slice.partitions.length][];
            for (int i = 0; i < thresholds.length; i++) {
                thresholds[i] = search(slice.partitions[i].ctx);
            }
            for (int i = 0; i < thresholds.length; i++) {
                searchAgain(slice.partitions[i].ctx, thresholds[i]);
            }
            return new TopDocs(new TotalHits(hits, relation), best.top());
        }

        private WindowSearch windows(LeafReaderContext leaf) throws IOException {
            return new WindowSearch(query, query.lists.segment(leaf.ord), query.scoring.deletions(leaf));
        }

        /** Searches a segment, and returns the threshold that each window was searched with. */
        private int[] search(LeafReaderContext leaf) throws IOException {
            WindowSearch search = windows(leaf);
            int[] thresholds = new int[search.windows];
            for (int window = 0; window < search.windows; window++) {
                if (Math.max(hits, leastHits) <= Math.max(COUNTED_HITS, k)) {
                    hits += search.countHits(window);
                } else {
                    relation = TotalHits.Relation.GREATER_THAN_OR_EQUAL_TO;
                }
                thresholds[window] = Math.max(best.threshold(), guess);
                best.add(search.search(window, thresholds[window], false), leaf.docBase, Integer.MAX_VALUE);
                searchedDocs += Window.documents(window, leaf.reader().maxDoc());
                updateGuess();
            }
            return thresholds;
        }

        private void updateGuess() {
            // A second search would build a filter again, which may cost more than all that guessing saves.
            if (!query.hasFilter()) {
                double rank = GUESS_FACTOR * k * searchedDocs / slice.getMaxDocs() + GUESS_MARGIN;
                guess = rank >= k ? 0 : Math.max((int) (guess * GUESS_FALL), best.thresholdAt((int) Math.ceil(rank)));
            }
        }

        private void searchAgain(LeafReaderContext leaf, int[] thresholds) throws IOException {
            WindowSearch search = null;
            for (int window = 0; window < thresholds.length; window++) {
                if (thresholds[window] > best.threshold()) {
                    search = search != null ? search : windows(leaf);
                    best.add(search.search(window, best.threshold(), false), leaf.docBase, thresholds[window]);
                }
            }
        }
    }
}
