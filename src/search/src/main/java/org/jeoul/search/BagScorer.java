package org.jeoul.search;

import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.util.ArrayUtil;
import org.jspecify.annotations.Nullable;

/**
 * Iterates over a bag's competitive hits. It scans and scores a window at a time or, when another clause leads with few
 * documents, looks up just those.
 */
final class BagScorer extends Scorer {
    private final Bag bag;
    private final long cost;
    private final ScoreMode scoreMode;
    private final ExactScores exact;
    private final @Nullable WindowScan scan;
    private final DocIdSetIterator iterator = new Hits();

    private float[] scores = new float[1];
    private int count;
    private int place;
    private int doc = -1;
    private int threshold = 1;

    BagScorer(Bag bag, LeafReaderContext leaf, long cost, ScoreMode scoreMode, boolean follows) {
        this.bag = bag;
        this.cost = cost;
        this.scoreMode = scoreMode;
        this.exact = new ExactScores(bag, leaf.ord);
        this.scan = follows ? null : new WindowScan();
        if (scan != null) {
            scan.reset(bag, leaf);
        }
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
    public float score() {
        if (scan == null) {
            exact.score(new int[] {doc}, 1, scores);
        }
        return scores[place];
    }

    @Override
    public float getMaxScore(int upTo) {
        return bag.bounds.maxScore();
    }

    @Override
    public void setMinCompetitiveScore(float minScore) {
        if (scoreMode == ScoreMode.TOP_SCORES) {
            threshold = Math.max(threshold, bag.bounds.neededFor(minScore));
        }
    }

    private int advance(WindowScan windows, int target) {
        while (count >= 0) {
            for (; place < count; place++) {
                if (windows.docs[place] >= target && scores[place] != ExactScores.NO_HIT) {
                    return windows.docs[place];
                }
            }
            windows.skipTo(target);
            count = windows.next(threshold);
            place = 0;
            if (count > 0) {
                scores = ArrayUtil.grow(scores, count);
                exact.score(windows.docs, count, scores);
            }
        }
        return DocIdSetIterator.NO_MORE_DOCS;
    }

    private final class Hits extends DocIdSetIterator {
        @Override
        public int docID() {
            return doc;
        }

        @Override
        public int nextDoc() {
            return advance(doc + 1);
        }

        @Override
        public int advance(int target) {
            doc = scan == null ? exact.nextHit(target) : BagScorer.this.advance(scan, target);
            return doc;
        }

        @Override
        public long cost() {
            return cost;
        }
    }
}
