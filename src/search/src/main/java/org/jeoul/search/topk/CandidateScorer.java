package org.jeoul.search.topk;

import java.util.Arrays;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.IntsRef;
import org.jeoul.search.exact.FieldTerm;
import org.jeoul.search.exact.PostingsBatch;
import org.jeoul.search.exact.TermScorers;
import org.jeoul.similarity.FormulaScorer;

/**
 * Gives documents of a segment their exact scores, term by term, from the counts in the impact lists.
 *
 * <p>Each kind of memory access has a short loop of its own, so that the processor overlaps the cache misses.
 */
final class CandidateScorer {
    /** Searching a list with no bitmap for a document takes as long as testing this many postings against {@link DocRanks}. */
    private static final int SEARCH_COST = 24;

    private final TermScorers terms;
    private final QueryLists.Segment segment;
    private double[] sums = new double[0];

    // For each document that holds the current term.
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
        if (sums.length < count) {
            sums = new double[ArrayUtil.oversize(count, Double.BYTES)];
            termScores = new float[sums.length];
            places = new int[sums.length + 1];
            slots = new int[sums.length + 1];
        }
        Arrays.fill(sums, 0, count, terms.absentScore());
        int firstWindow = docs[0] >>> Window.BITS;
        int endWindow = (docs[count - 1] >>> Window.BITS) + 1;
        DocRanks ranks = null;
        for (int term = 0; term < terms.size(); term++) {
            ImpactList list = segment.list(term);
            FormulaScorer scorer = terms.scorer(term);
            if (scorer == null || list.size() == 0) {
                continue;
            }
            int matched;
            if (!list.hasBitmap()
                    && DocRanks.suits(count, endWindow - firstWindow)
                    && list.start(endWindow) - list.start(firstWindow) < (long) count * SEARCH_COST) {
                ranks = ranks != null ? ranks : new DocRanks(docs, count);
                matched = ranks.match(list, slots, places);
            } else {
                matched = lookUp(list, docs, count);
            }
            add(terms.term(term), scorer, list, docs, matched);
        }
        for (int i = 0; i < count; i++) {
            scores[i] = TermScorers.round(sums[i]);
        }
    }

    private int lookUp(ImpactList list, int[] docs, int count) {
        for (int i = 0; i < count; i++) {
            slots[i] = list.slot(docs[i]);
        }
        int matched = 0;
        for (int i = 0; i < count; i++) {
            int slot = slots[i];
            places[matched] = i;
            slots[matched] = slot;
            matched += ~slot >>> 31;
        }
        return matched;
    }

    private void add(FieldTerm term, FormulaScorer scorer, ImpactList list, int[] docs, int matched) {
        int fields = term.fields().size();
        postings.growNoCopy(matched, fields);
        postings.size = matched;
        for (int i = 0; i < matched; i++) {
            postings.docs[i] = docs[places[i]];
        }
        int[] counts = list.counts;
        for (int i = 0; i < matched; i++) {
            if (counts == null) {
                postings.counts[i] = Posting.count(list.postings[slots[i]]);
            } else {
                System.arraycopy(counts, slots[i] * fields, postings.counts, i * fields, fields);
            }
        }
        term.formula().leaf(segment.leaf.ord).score(scorer, postings, termScores);
        double absent = scorer.absentScore();
        for (int i = 0; i < matched; i++) {
            sums[places[i]] += termScores[i] - absent;
        }
    }
}
