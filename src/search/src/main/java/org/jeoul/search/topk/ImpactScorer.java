package org.jeoul.search.topk;

import java.io.IOException;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.util.ArrayUtil;

/**
 * Iterates over an {@link ImpactQuery}'s competitive hits, for any collector or enclosing query. Until it is told a
 * minimum competitive score it walks through all hits; from then on, through the candidates of that threshold.
 */
final class ImpactScorer extends Scorer {
    /** Hits are scored ahead in batches, which double up to this size for as long as the caller wants all of a batch. */
    private static final int MAX_BATCH = 1024;

    private final WindowSearch search;
    private final CandidateScorer exact;
    private final ScoreBounds bounds;
    private final ScoreMode scoreMode;
    private final DocIdSetIterator iterator;
    private int threshold;
    private int doc = -1;

    /** The window whose candidates are known, if any, and the place of the current document among them. */
    private int searched = -1;

    private WindowDocs candidates = new WindowDocs();
    private int place;

    // The scored batch.
    private int[] batch = new int[1];
    private float[] scores = new float[1];
    private int batchSize;
    private int batchPlace;
    private int batchUses;

    ImpactScorer(WindowSearch search, CandidateScorer exact, ScoreBounds bounds, ScoreMode scoreMode, long cost) {
        this.search = search;
        this.exact = exact;
        this.bounds = bounds;
        this.scoreMode = scoreMode;
        this.iterator = new DocIdSetIterator() {
            @Override
            public int docID() {
                return doc;
            }

            @Override
            public int nextDoc() throws IOException {
                return advance(doc + 1);
            }

            @Override
            public int advance(int target) throws IOException {
                doc = find(target);
                return doc;
            }

            @Override
            public long cost() {
                return cost;
            }
        };
    }

    @Override
    public int docID() {
        return doc;
    }

    @Override
    public DocIdSetIterator iterator() {
        return iterator;
    }

    @Override
    public float getMaxScore(int upTo) {
        return bounds.maxScore();
    }

    @Override
    public void setMinCompetitiveScore(float minScore) {
        if (scoreMode == ScoreMode.TOP_SCORES) {
            threshold = Math.max(threshold, bounds.neededFor(minScore));
        }
    }

    private int find(int target) throws IOException {
        if (target == DocIdSetIterator.NO_MORE_DOCS) {
            return target;
        }
        for (int window = target >>> Window.BITS; window < search.windows; window++) {
            int from = Math.max(target, window << Window.BITS);
            int found = threshold == 0 ? nextHit(window, from) : nextCandidate(window, from);
            if (found >= 0) {
                return found;
            }
        }
        return DocIdSetIterator.NO_MORE_DOCS;
    }

    /** Returns the window's first hit from a document on, or -1. */
    private int nextHit(int window, int from) throws IOException {
        long[] hits = search.hits(window);
        int offset = from - (window << Window.BITS);
        for (long mask = -1L << offset; offset < Window.SIZE; offset = (offset | 63) + 1, mask = -1L) {
            long word = hits[offset >>> 6] & mask;
            if (word != 0) {
                return (window << Window.BITS) + (offset & -Long.SIZE) + Long.numberOfTrailingZeros(word);
            }
        }
        return -1;
    }

    private int nextCandidate(int window, int from) throws IOException {
        if (searched != window) {
            candidates = search.search(window, threshold, true);
            searched = window;
            place = 0;
        }
        while (place < candidates.size && (candidates.docs[place] < from || candidates.bounds[place] < threshold)) {
            place++;
        }
        return place < candidates.size ? candidates.docs[place] : -1;
    }

    @Override
    public float score() throws IOException {
        while (batchPlace < batchSize && batch[batchPlace] < doc) {
            batchPlace++;
        }
        if (batchPlace == batchSize) {
            scoreBatch(Math.clamp(2L * batchUses, 1, MAX_BATCH));
        }
        assert batch[batchPlace] == doc;
        batchUses++;
        return scores[batchPlace];
    }

    /** Scores the current document and those that would follow it in its window. */
    private void scoreBatch(int wanted) throws IOException {
        batch = ArrayUtil.growNoCopy(batch, wanted);
        scores = ArrayUtil.grow(scores, wanted);
        batchSize = 0;
        batchPlace = 0;
        batchUses = 0;
        int window = doc >>> Window.BITS;
        if (searched == window) {
            batch[batchSize++] = doc;
            for (int i = place + 1; i < candidates.size && batchSize < wanted; i++) {
                batch[batchSize] = candidates.docs[i];
                batchSize += Accumulators.reaches(candidates.bounds[i], threshold);
            }
        } else {
            for (int next = doc; next >= 0 && batchSize < wanted; next = nextHit(window, next + 1)) {
                batch[batchSize++] = next;
            }
        }
        exact.score(batch, batchSize, scores);
    }
}
