package org.jeoul.search.topk;

import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.LongsRef;
import org.apache.lucene.util.NumericUtils;
import org.jspecify.annotations.Nullable;

/** The hits that may yet be among the top k. They are known by their bounds, and scored as late as possible. */
final class TopCandidates {
    /** More candidates than this are scored without waiting, so that mass ties take bounded memory. */
    private static final int MAX_WAITING = 1 << 14;

    private final ImpactQuery query;
    private final int k;

    /** Hits with a greater key were on earlier pages. */
    private final long afterKey;

    /** Bounds from here up may belong to such hits, and so must not raise the threshold. */
    private final int afterBound;

    private final BoundHistogram histogram;
    private int threshold;

    /** The candidates that are not yet scored, each as its document above its bound. */
    private long[] waiting = new long[64];

    private int waitingCount;

    /** The keys of those that are. */
    private long[] scored = LongsRef.EMPTY_LONGS;

    private int scoredCount;
    private long leastKey = -1;

    TopCandidates(ImpactQuery query, @Nullable ScoreDoc after, int k, int threshold) {
        this.query = query;
        this.k = k;
        this.threshold = threshold;
        this.histogram = new BoundHistogram(query.bounds.limit());
        this.afterKey = after == null ? Long.MAX_VALUE : key(after.score, after.doc);
        this.afterBound = after == null ? Integer.MAX_VALUE : query.bounds.neededFor(after.score);
    }

    /** Orders hits as Lucene does: by score, and then the earlier document first. */
    private static long key(float score, int doc) {
        return ((long) NumericUtils.floatToSortableInt(score) << 32) + (Integer.MAX_VALUE - (long) doc);
    }

    private static ScoreDoc hit(long key) {
        return new ScoreDoc(Integer.MAX_VALUE - (int) key, NumericUtils.sortableIntToFloat((int) (key >> 32)));
    }

    /** Returns the least bound with which a further document could be among the top k. It never falls. */
    int threshold() {
        return threshold;
    }

    /** Returns what the threshold would be if only so many hits were wanted. */
    int thresholdAt(int rank) {
        return query.bounds.neededToRival(histogram.reachedBy(rank));
    }

    /** Adds those candidates of a window whose bound is below a limit. */
    void add(WindowDocs found, int docBase, int limit) {
        if (found.size == 0) {
            return;
        }
        for (int i = 0, counted = Math.min(limit, afterBound); i < found.size; i++) {
            if (found.bounds[i] < counted) {
                histogram.add(found.bounds[i]);
            }
        }
        threshold = Math.max(threshold, thresholdAt(k));
        if (waitingCount + found.size > waiting.length) {
            makeRoom(found.size);
        }
        for (int i = 0; i < found.size; i++) {
            int bound = found.bounds[i];
            waiting[waitingCount] = ((long) (docBase + found.docs[i]) << 32) | bound;
            waitingCount +=
                    Accumulators.reaches(bound, threshold) - Accumulators.reaches(bound, Math.max(threshold, limit));
        }
    }

    private void makeRoom(int more) {
        dropBeaten();
        if (waitingCount > Math.max(MAX_WAITING, 2L * k)) {
            scoreWaiting();
        }
        if (2 * waitingCount + more > waiting.length) {
            waiting = Arrays.copyOf(waiting, 3 * waitingCount + more);
        }
    }

    private void dropBeaten() {
        int kept = 0;
        for (int i = 0; i < waitingCount; i++) {
            long candidate = waiting[i];
            waiting[kept] = candidate;
            kept += Accumulators.reaches((int) candidate, threshold);
        }
        waitingCount = kept;
    }

    private void scoreWaiting() {
        Arrays.sort(waiting, 0, waitingCount);
        scored = ArrayUtil.grow(scored, scoredCount + waitingCount);
        List<LeafReaderContext> leaves = query.scoring.leaves();
        int[] docs = new int[waitingCount];
        float[] scores = new float[waitingCount];
        for (int from = 0, count; from < waitingCount; from += count) {
            LeafReaderContext leaf = leaves.get(ReaderUtil.subIndex((int) (waiting[from] >>> 32), leaves));
            int end = leaf.docBase + leaf.reader().maxDoc();
            for (count = 0; from + count < waitingCount && waiting[from + count] >>> 32 < end; count++) {
                docs[count] = (int) (waiting[from + count] >>> 32) - leaf.docBase;
            }
            new CandidateScorer(query.terms, query.lists.segment(leaf.ord)).score(docs, count, scores);
            for (int i = 0; i < count; i++) {
                assert query.bounds.confines((int) waiting[from + i], scores[i]);
                assert i == 0 || docs[i - 1] < docs[i] : "a second search found a candidate again";
                addScored(leaf.docBase + docs[i], scores[i]);
            }
        }
        waitingCount = 0;
    }

    /** Adds a hit with its score, and returns false if it was on an earlier page. */
    boolean addScored(int doc, float score) {
        long key = key(score, doc);
        if (key > leastKey && key < afterKey) {
            scored = ArrayUtil.grow(scored, scoredCount + 1);
            scored[scoredCount++] = key;
            if (scoredCount > 2L * k) {
                keepBest();
            }
        }
        return key < afterKey;
    }

    private void keepBest() {
        Arrays.sort(scored, 0, scoredCount);
        System.arraycopy(scored, scoredCount - k, scored, 0, k);
        scoredCount = k;
        leastKey = scored[0];
        threshold = Math.max(threshold, query.bounds.neededFor(hit(leastKey).score));
    }

    ScoreDoc[] top() {
        dropBeaten();
        scoreWaiting();
        Arrays.sort(scored, 0, scoredCount);
        ScoreDoc[] top = new ScoreDoc[Math.min(k, scoredCount)];
        Arrays.setAll(top, i -> hit(scored[scoredCount - 1 - i]));
        return top;
    }
}
