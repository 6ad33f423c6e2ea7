package org.jeoul.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TotalHits;
import org.jspecify.annotations.Nullable;

/**
 * The top k of a {@link FilteredBag}. Knowing k, it need not score as it goes: the k-th best bound so far gives the
 * threshold, and only the documents that survive to the end are scored.
 */
final class TopSearch {
    /** As in {@link IndexSearcher}, hits are counted exactly up to this many. */
    private static final int COUNTED_HITS = 1000;
    /** All documents of a filter are scored, with no scan, if it passes fewer than one in this many. */
    private static final int SELECTIVE = 32;

    private static final int THRESHOLD_PERIOD = 64;

    private final Bag bag;
    private final Constraints constraints;
    private final long knownHits;
    private final int countedHits;
    private final Candidates candidates;
    private final WindowScan scan = new WindowScan();
    private final boolean anyOptional;
    private long hits;
    private boolean pruned;

    private TopSearch(Bag bag, Constraints constraints, long knownHits, Candidates candidates, int k) {
        this.bag = bag;
        this.constraints = constraints;
        this.knownHits = knownHits;
        this.countedHits = Math.max(COUNTED_HITS, k);
        this.candidates = candidates;
        this.anyOptional = bag.terms.stream().anyMatch(term -> term.clause().optional());
    }

    /** Returns the top hits, or null if Lucene's loop must find them. */
    static @Nullable TopDocs run(IndexSearcher searcher, Bag bag, FilteredBag query, @Nullable ScoreDoc after, int k)
            throws IOException {
        Constraints constraints = new Constraints(searcher, query.constraints());
        long knownHits = query.constraints().isEmpty() ? bag.leastHits() : 0;
        int threshold = query.constraints().isEmpty() && after == null ? bag.firstThreshold(k) : 1;
        List<Callable<TopDocs>> tasks = new ArrayList<>();
        for (IndexSearcher.LeafSlice slice : searcher.getSlices()) {
            Candidates candidates = new Candidates(bag, searcher.getLeafContexts(), after, k, threshold);
            tasks.add(() -> new TopSearch(bag, constraints, knownHits, candidates, k).search(slice));
        }
        List<TopDocs> slices = searcher.getTaskExecutor().invokeAll(tasks);
        TopDocs top = slices.size() == 1 ? slices.getFirst() : TopDocs.merge(k, slices.toArray(TopDocs[]::new));
        long hits = Math.max(top.totalHits.value(), knownHits);
        if (!query.filterAloneMatches()) {
            return new TopDocs(new TotalHits(hits, top.totalHits.relation()), top.scoreDocs);
        }
        // Hits without a term score 0 and were not seen. That is harmless if they can neither rank nor must be counted.
        boolean complete =
                hits > Math.max(COUNTED_HITS, k) && top.scoreDocs.length == k && top.scoreDocs[k - 1].score > 0;
        return complete
                ? new TopDocs(new TotalHits(hits, TotalHits.Relation.GREATER_THAN_OR_EQUAL_TO), top.scoreDocs)
                : null;
    }

    private TopDocs search(IndexSearcher.LeafSlice slice) throws IOException {
        for (IndexSearcher.LeafReaderContextPartition partition : slice.partitions) {
            LeafReaderContext leaf = partition.ctx;
            Constraints.Leaf allowed = bag.cost(leaf.ord) == 0 ? null : constraints.leaf(leaf);
            if (allowed != null && allowed.cost() < Math.min(leaf.reader().maxDoc() / SELECTIVE, bag.cost(leaf.ord))) {
                scoreAll(leaf, allowed);
            } else if (allowed != null) {
                scan(leaf, allowed);
            }
        }
        TotalHits.Relation relation =
                pruned ? TotalHits.Relation.GREATER_THAN_OR_EQUAL_TO : TotalHits.Relation.EQUAL_TO;
        return new TopDocs(new TotalHits(hits, relation), candidates.top());
    }

    private void scan(LeafReaderContext leaf, Constraints.Leaf allowed) throws IOException {
        ExactScores required = anyOptional ? new ExactScores(bag, leaf.ord) : null;
        scan.reset(bag, leaf);
        while (true) {
            int threshold = threshold();
            int count = scan.next(threshold);
            if (count < 0) {
                return;
            }
            for (int i = 0; i < count; i++) {
                int doc = scan.docs[i];
                if (scan.bounds[i] >= threshold && allowed.accepts(doc) && (required == null || required.isHit(doc))) {
                    candidates.add(leaf.docBase + doc, scan.bounds[i]);
                    // The first windows are full of candidates, most of which the ones before them already beat.
                    if (++hits % THRESHOLD_PERIOD == 0) {
                        threshold = threshold();
                    }
                }
            }
        }
    }

    /** Nothing may be skipped until enough hits are counted. */
    private int threshold() {
        int threshold = Math.max(hits, knownHits) > countedHits ? candidates.threshold() : 1;
        pruned |= threshold > 1;
        return threshold;
    }

    private void scoreAll(LeafReaderContext leaf, Constraints.Leaf allowed) throws IOException {
        ExactScores exact = new ExactScores(bag, leaf.ord);
        int[] docs = new int[(int) Math.clamp(allowed.cost(), 1, TermPostings.WINDOW)];
        for (int count; (count = allowed.next(docs)) > 0; ) {
            hits += candidates.score(exact, leaf.docBase, docs, count);
        }
    }
}
