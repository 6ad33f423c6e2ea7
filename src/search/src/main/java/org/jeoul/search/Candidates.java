package org.jeoul.search;

import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.LongHeap;
import org.apache.lucene.util.NumericUtils;
import org.jspecify.annotations.Nullable;

/** The documents that may yet be among the top k. They are known by their bounds, and scored as late as possible. */
final class Candidates {
    private static final int BUCKET_BITS = 19;
    /** More candidates than this are scored without waiting, so that mass ties take bounded memory. */
    private static final int MAX_WAITING = 1 << 14;

    private final Bag bag;
    private final List<LeafReaderContext> leaves;
    private final int k;
    /** Hits with a greater key were on earlier pages. */
    private final long afterKey;
    /** Bounds from here up may belong to such hits, and so must not raise the threshold. */
    private final int afterBound;

    /** How many bounds fell in each bucket; at least k lie in {@link #kthBucket} and above, once k are known. */
    private final int[] histogram;

    private int kthBucket;
    private int aboveKth;
    private int threshold;

    private int[] docs = new int[64];
    private int[] bounds = new int[64];
    private int waiting;

    private long[] keys = new long[0];
    private float[] scores = new float[0];
    private int scored;
    private long leastKey = -1;

    Candidates(Bag bag, List<LeafReaderContext> leaves, @Nullable ScoreDoc after, int k, int threshold) {
        this.threshold = threshold;
        this.bag = bag;
        this.leaves = leaves;
        this.k = k;
        this.histogram = new int[(bag.bounds.greatest() >>> BUCKET_BITS) + 1];
        this.afterKey = after == null ? Long.MAX_VALUE : key(after.score, after.doc);
        this.afterBound = after == null ? Bounds.LIMIT : bag.bounds.neededFor(after.score);
    }

    /** Orders hits as Lucene does: by score, and then the earlier document first. */
    private static long key(float score, int doc) {
        return ((long) NumericUtils.floatToSortableInt(score) << 32) + (Integer.MAX_VALUE - (long) doc);
    }

    private static ScoreDoc hit(long key) {
        return new ScoreDoc(Integer.MAX_VALUE - (int) key, NumericUtils.sortableIntToFloat((int) (key >> 32)));
    }

    /** Returns the least bound with which a further document could be among the top k. */
    int threshold() {
        while (aboveKth >= k) {
            aboveKth -= histogram[++kthBucket];
        }
        threshold = Math.max(threshold, bag.bounds.neededToRival(kthBucket << BUCKET_BITS));
        return threshold;
    }

    /** Adds a hit. Hits come in the order of their documents. */
    void add(int doc, int bound) {
        if (waiting == docs.length) {
            makeRoom();
        }
        docs[waiting] = doc;
        bounds[waiting++] = bound;
        int bucket = bound >>> BUCKET_BITS;
        if (bucket > kthBucket && bound < afterBound) {
            histogram[bucket]++;
            aboveKth++;
        }
    }

    private void makeRoom() {
        dropBeaten();
        if (waiting > Math.max(MAX_WAITING, 2L * k)) {
            scoreWaiting();
        } else if (waiting > docs.length / 3) {
            docs = Arrays.copyOf(docs, 4 * docs.length);
            bounds = Arrays.copyOf(bounds, docs.length);
        }
    }

    private void dropBeaten() {
        int needed = threshold();
        int kept = 0;
        for (int i = 0; i < waiting; i++) {
            int bound = bounds[i];
            docs[kept] = docs[i];
            bounds[kept] = bound;
            kept += WindowScan.reaches(bound, needed);
        }
        waiting = kept;
    }

    private void scoreWaiting() {
        int[] local = bounds; // The bounds have served.
        for (int i = 0; i < waiting; ) {
            LeafReaderContext leaf = leaves.get(ReaderUtil.subIndex(docs[i], leaves));
            int count = 0;
            for (int end = leaf.docBase + leaf.reader().maxDoc(); i < waiting && docs[i] < end; i++) {
                local[count++] = docs[i] - leaf.docBase;
            }
            score(new ExactScores(bag, leaf.ord), leaf.docBase, local, count);
        }
        waiting = 0;
    }

    /** Scores documents of one segment, keeps the best, and returns how many were hits. */
    int score(ExactScores exact, int docBase, int[] local, int count) {
        scores = ArrayUtil.grow(scores, count);
        keys = ArrayUtil.grow(keys, scored + count);
        exact.score(local, count, scores);
        int hits = 0;
        for (int i = 0; i < count; i++) {
            long key = key(scores[i], docBase + local[i]);
            hits += scores[i] == ExactScores.NO_HIT ? 0 : 1;
            if (key > leastKey && key < afterKey) {
                keys[scored++] = key;
            }
        }
        if (scored > 2L * k) {
            keepBest();
        }
        return hits;
    }

    private void keepBest() {
        LongHeap best = new LongHeap(k);
        for (int i = 0; i < scored; i++) {
            best.insertWithOverflow(keys[i]);
        }
        scored = k;
        Arrays.setAll(keys, i -> i < k ? best.get(i + 1) : 0);
        leastKey = best.top();
        threshold = Math.max(threshold, bag.bounds.neededFor(hit(leastKey).score));
    }

    ScoreDoc[] top() {
        dropBeaten();
        scoreWaiting();
        Arrays.sort(keys, 0, scored);
        ScoreDoc[] top = new ScoreDoc[Math.min(k, scored)];
        Arrays.setAll(top, i -> hit(keys[scored - 1 - i]));
        return top;
    }
}
