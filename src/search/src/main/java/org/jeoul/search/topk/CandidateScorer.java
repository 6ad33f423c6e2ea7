package org.jeoul.search.topk;

import java.util.Arrays;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.IntsRef;
import org.jeoul.search.exact.FieldTerm;
import org.jeoul.search.exact.PostingsBatch;
import org.jeoul.search.exact.TermScorers;
import org.jeoul.similarity.FormulaScorer;

/** Gives documents of a segment their exact scores, term by term, from the counts in the impact lists. */
final class CandidateScorer {
    /** Searching a list with no bitmap for a document takes as long as testing this many postings against {@link DocRanks}. Always searching made 30 terms at k = 1,000 40% slower.  */
    private static final int SEARCH_COST = 24;

    /** Clearing this many sums takes about as long as scoring a posting. */
    private static final int SUMS_PER_SCORE = 16;

    private final TermScorers terms;
    private final QueryLists.Segment segment;
    private double[] sums = new double[0];

    // For each posting that is being scored.
    private final PostingsBatch postings = new PostingsBatch();
    private int[] places = IntsRef.EMPTY_INTS;
    private int[] slots = IntsRef.EMPTY_INTS;
    private float[] termScores = new float[0];

    CandidateScorer(TermScorers terms, QueryLists.Segment segment) {
        this.terms = terms;
        this.segment = segment;
    }

    /** Scores the first {@code count} documents, at least one, which are in ascending order. */
    void score(int[] docs, int count, float[] scores) {
        int first = docs[0];
        int last = docs[count - 1];
        int firstWindow = first >>> Window.BITS;
        int endWindow = (last >>> Window.BITS) + 1;
        boolean wholeRange = endWindow == firstWindow + 1 && isFasterWhole(firstWindow, last - first + 1, count);
        start(wholeRange ? last - first + 1 : count);
        DocRanks ranks = null;
        for (int term = 0; term < terms.size(); term++) {
            ImpactList list = segment.list(term);
            FormulaScorer scorer = terms.scorer(term);
            if (scorer == null || list.size() == 0) {
                continue;
            }
            postings.growNoCopy(sums.length, terms.term(term).fields().size());
            if (wholeRange) {
                takeRange(list, first, last);
            } else if (!list.hasBitmap()
                    && DocRanks.suits(count, endWindow - firstWindow)
                    && list.start(endWindow) - list.start(firstWindow) < (long) count * SEARCH_COST) {
                ranks = ranks != null ? ranks : new DocRanks(docs, count);
                take(docs, ranks.match(list, slots, places));
            } else {
                take(docs, list.find(docs, count, slots, places));
            }
            add(terms.term(term), scorer, list);
        }
        for (int i = 0; i < count; i++) {
            scores[i] = TermScorers.round(sums[wholeRange ? docs[i] - first : i]);
        }
    }

    /** Whether it is faster to score every posting in a range of a window than to find those of some documents in it. This saved 15% under a collector that counts 10,000 hits. */
    private boolean isFasterWhole(int window, int span, int count) {
        long postingsInWindow = 0;
        for (int term = 0; term < terms.size(); term++) {
            postingsInWindow +=
                    segment.list(term).size() == 0 ? 0 : segment.list(term).size(window);
        }
        int documents = Window.documents(window, segment.leaf.reader().maxDoc());
        long scores = postingsInWindow * span / documents + span / SUMS_PER_SCORE;
        return scores < (long) count * terms.size();
    }

    private void start(int size) {
        if (sums.length < size) {
            sums = new double[ArrayUtil.oversize(size, Double.BYTES)];
            termScores = new float[sums.length];
            places = new int[sums.length + 1];
            slots = new int[sums.length + 1];
        }
        Arrays.fill(sums, 0, size, terms.absentScore());
    }

    /** Takes the postings that were found. */
    private void take(int[] docs, int found) {
        postings.size = found;
        for (int i = 0; i < found; i++) {
            postings.docs[i] = docs[places[i]];
        }
    }

    /** Takes all postings between two documents of one window. */
    private void takeRange(ImpactList list, int first, int last) {
        int window = first >>> Window.BITS;
        int from = list.ceiling(window, first & Window.MASK);
        postings.size = list.ceiling(window, (last & Window.MASK) + 1) - from;
        System.arraycopy(list.postings, from, places, 0, postings.size);
        int[] docs = postings.docs;
        for (int i = 0; i < postings.size; i++) {
            docs[i] = (window << Window.BITS) + Posting.offset(places[i]);
            places[i] = docs[i] - first;
        }
        for (int i = 0; i < postings.size; i++) {
            slots[i] = from + i;
        }
    }

    private void add(FieldTerm term, FormulaScorer scorer, ImpactList list) {
        int size = postings.size;
        int[] counts = list.counts;
        if (counts == null) {
            for (int i = 0; i < size; i++) {
                postings.counts[i] = Posting.count(list.postings[slots[i]]);
            }
        } else {
            for (int i = 0, fields = term.fields().size(); i < size; i++) {
                System.arraycopy(counts, slots[i] * fields, postings.counts, i * fields, fields);
            }
        }
        term.formula().leaf(segment.leaf.ord).score(scorer, postings, termScores);
        double absent = scorer.absentScore();
        for (int i = 0; i < size; i++) {
            sums[places[i]] += termScores[i] - absent;
        }
    }
}
