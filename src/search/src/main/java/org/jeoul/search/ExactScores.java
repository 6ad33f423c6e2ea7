package org.jeoul.search;

import java.util.Arrays;
import java.util.List;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.IntsRef;
import org.jeoul.similarity.FormulaScorer;

/** Gives chosen documents of a segment their exact scores, term by term. Calls must not go back to earlier documents. */
final class ExactScores {
    /** The score of a document that holds none of the terms that make a hit. */
    static final float NO_HIT = -1;

    /** Testing a posting against the chosen documents is this many times as fast as searching for a document. */
    private static final int SEARCH_COST = 24;

    private final List<Bag.Word> terms;
    private final BagPostings.Loaded[] postings;
    private final int[] slots;

    private double[] sums = new double[0];
    private boolean[] hits = new boolean[0];
    // The matches of one term: places among the chosen documents, and slots of the postings.
    private int[] matchedPlaces = IntsRef.EMPTY_INTS;
    private int[] matchedSlots = IntsRef.EMPTY_INTS;

    ExactScores(Bag bag, int ord) {
        this.terms = bag.terms;
        this.postings = bag.postings(ord);
        this.slots = new int[postings.length];
    }

    /** Returns the first hit at or after a document. */
    int nextHit(int doc) {
        int first = DocIdSetIterator.NO_MORE_DOCS;
        for (int term = 0; term < slots.length && first > doc; term++) {
            if (!terms.get(term).clause().optional()) {
                TermPostings list = postings[term].postings();
                slots[term] = list.ceiling(slots[term], doc);
                first = Math.min(first, list.doc(slots[term]));
            }
        }
        return first;
    }

    /** Scores the first {@code count} documents, which are in ascending order. */
    void score(int[] docs, int count, float[] scores) {
        if (count == 0) {
            return;
        }
        if (sums.length < count) {
            sums = new double[ArrayUtil.oversize(count, Double.BYTES)];
            hits = new boolean[sums.length];
            matchedPlaces = new int[sums.length + 1];
            matchedSlots = new int[sums.length + 1];
        }
        Arrays.fill(sums, 0, count, 0);
        Arrays.fill(hits, 0, count, false);
        ChosenDocs chosen = null;
        boolean closeTogether = count > 1 && ChosenDocs.suits(docs, count);
        for (int term = 0; term < slots.length; term++) {
            int matched = 0;
            if (postings[term].postings() instanceof DensePostings dense) {
                matched = match(dense, docs, count);
            } else if (postings[term].postings() instanceof SparsePostings sparse) {
                int from = sparse.ceiling(slots[term], docs[0]);
                slots[term] = sparse.ceiling(from, docs[count - 1]);
                int to = Math.min(slots[term] + 1, sparse.size());
                if (closeTogether && to - from < (long) count * SEARCH_COST) {
                    chosen = chosen != null ? chosen : new ChosenDocs(docs, count);
                    to -= to > from && sparse.docs[to - 1] > docs[count - 1] ? 1 : 0;
                    matched = chosen.match(sparse.docs, from, to, matchedSlots, matchedPlaces);
                } else if (from < to) {
                    matched = search(sparse, from, docs, count);
                }
            }
            add(term, docs, count, matched);
        }
        for (int i = 0; i < count; i++) {
            scores[i] = hits[i] ? round(sums[i]) : NO_HIT;
        }
    }

    static float round(double sum) {
        return Math.min((float) sum, Float.MAX_VALUE);
    }

    private int match(DensePostings dense, int[] docs, int count) {
        int matched = 0;
        for (int i = 0; i < count; i++) {
            matchedPlaces[matched] = i;
            matchedSlots[matched] = docs[i];
            matched += Integer.signum(dense.code(docs[i]));
        }
        return matched;
    }

    private int search(SparsePostings sparse, int from, int[] docs, int count) {
        int matched = 0;
        for (int i = 0, slot = from; i < count; i++) {
            slot = sparse.ceiling(slot, docs[i]);
            matchedPlaces[matched] = i;
            matchedSlots[matched] = slot;
            matched += sparse.docs[slot] == docs[i] ? 1 : 0;
        }
        return matched;
    }

    private void add(int term, int[] docs, int count, int matched) {
        FormulaScorer scorer = terms.get(term).scorer();
        boolean makesHits = !terms.get(term).clause().optional();
        LeafFormula formula = postings[term].formula();
        Frequencies counts = postings[term].postings().counts;
        for (int i = 0; i < matched; i++) {
            int place = matchedPlaces[i];
            int doc = docs[place];
            double frequency = formula.frequency(counts, matchedSlots[i], doc);
            sums[place] += scorer.score(frequency, formula.basis(doc), formula.vectorLength(doc));
            hits[place] |= makesHits;
        }
        float absent = scorer.absentScore();
        for (int place = 0, i = 0; absent > 0 && place < count; place++) {
            if (i < matched && matchedPlaces[i] == place) {
                i++;
            } else {
                sums[place] += absent;
            }
        }
    }
}
