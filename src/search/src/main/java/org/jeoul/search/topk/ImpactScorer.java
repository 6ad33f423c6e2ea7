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
    /** Hits are scored ahead in batches, which double up to this size for as long as the caller wants all of a batch. Batches of 64 were 16% slower for 10,000 hits, and of 4,096 no faster. */
    private static final int MAX_BATCH = 1024;

    private final WindowSearch search;
    private final CandidateScorer exact;
    private final ScoreBounds bounds;
    private final ScoreMode scoreMode;
    private final DocIdSetIterator iterator;
    private int threshold;
    private int doc = -1;

    /** The current window, and whether its candidates were found with a threshold. */
    private int window = -1;

    private boolean pruned;
    private WindowDocs candidates = new WindowDocs();

    /** The place of the current document among the candidates. */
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
        int next = target >>> Window.BITS;
        for (; next < search.windows; next++) {
            if (next != window || (threshold > 0 && !pruned)) {
                window = next;
                pruned = threshold > 0;
                candidates = pruned ? search.search(window, threshold, true) : search.hits(window);
                place = 0;
            }
            for (; place < candidates.size; place++) {
                if (candidates.docs[place] >= target && candidates.bounds[place] >= threshold) {
                    return candidates.docs[place];
                }
            }
        }
        return DocIdSetIterator.NO_MORE_DOCS;
    }

    @Override
    public float score() {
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
    private void scoreBatch(int wanted) {
        batch = ArrayUtil.growNoCopy(batch, wanted);
        scores = ArrayUtil.grow(scores, wanted);
        batch[0] = doc;
        int size = 1;
        for (int i = place + 1; i < candidates.size && size < wanted; i++) {
            batch[size] = candidates.docs[i];
            size += Accumulators.reaches(candidates.bounds[i], threshold);
        }
        batchSize = size;
        batchPlace = 0;
        batchUses = 0;
        exact.score(batch, size, scores);
    }
}
