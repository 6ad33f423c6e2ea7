package org.jeoul.search;

import static org.jeoul.search.TermPostings.NO_MORE_WINDOWS;
import static org.jeoul.search.TermPostings.WINDOW;
import static org.jeoul.search.TermPostings.WINDOW_BITS;

import java.util.Arrays;
import java.util.List;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.IntsRef;
import org.jeoul.similarity.FormulaScorer;

/**
 * Gives chosen documents of a segment their exact scores, term by term. Calls must not go back to earlier documents.
 *
 * <p>Each kind of memory access has a short loop of its own, so that the processor overlaps the cache misses.
 */
final class ExactScores {
    /** The score of a document that holds none of the terms that make a hit. */
    static final float NO_HIT = -1;

    /** Testing a posting against the chosen documents is this many times as fast as searching for a document. */
    private static final int SEARCH_COST = 24;

    private final List<Bag.Word> terms;
    private final BagPostings.Loaded[] postings;
    private final int[] entries;

    // By place among the chosen documents.
    private double[] sums = new double[0];
    private boolean[] hits = new boolean[0];
    private double[] bases = new double[0];
    private double[] vectorLengths = new double[0];

    // By match of the current term.
    private int[] places = IntsRef.EMPTY_INTS;
    private int[] slots = IntsRef.EMPTY_INTS;
    private double[] frequencies = new double[0];

    ExactScores(Bag bag, int ord) {
        this.terms = bag.terms;
        this.postings = bag.postings(ord);
        this.entries = new int[postings.length];
    }

    boolean isHit(int doc) {
        for (int term = 0; term < entries.length; term++) {
            if (!terms.get(term).clause().optional() && slot(term, doc) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns the slot of a term's posting for a document, or -1. */
    int slot(int term, int doc) {
        TermPostings list = postings[term].postings();
        int entry = list.entry(entries[term], doc >>> WINDOW_BITS);
        entries[term] = entry;
        return list.window(entry) == doc >>> WINDOW_BITS ? list.slot(entry, doc & (WINDOW - 1)) : -1;
    }

    /** Returns the first hit at or after a document. */
    int nextHit(int doc) {
        int first = DocIdSetIterator.NO_MORE_DOCS;
        for (int term = 0; term < entries.length && first > doc; term++) {
            if (!terms.get(term).clause().optional()) {
                TermPostings list = postings[term].postings();
                entries[term] = list.entry(entries[term], doc >>> WINDOW_BITS);
                for (int entry = entries[term]; list.window(entry) != NO_MORE_WINDOWS; entry++) {
                    int start = list.window(entry) << WINDOW_BITS;
                    int offset = list.nextOffset(entry, Math.max(0, doc - start));
                    if (offset < WINDOW) {
                        first = Math.min(first, start + offset);
                        break;
                    }
                }
            }
        }
        return first;
    }

    /** Scores the first {@code count} documents, which are in ascending order. */
    void score(int[] docs, int count, float[] scores) {
        if (count == 0) {
            return;
        }
        prepare(count);
        ChosenDocs chosen = null;
        LeafFormula gathered = null;
        long span = docs[count - 1] - docs[0] + (long) WINDOW;
        for (int term = 0; term < entries.length; term++) {
            TermPostings list = postings[term].postings();
            int matched;
            if (list instanceof DensePostings dense) {
                matched = match(dense, docs, count);
            } else if (list instanceof SparsePostings sparse
                    && ChosenDocs.suits(count, span)
                    && postingsAmong(term, docs[0], docs[count - 1]) < (long) count * SEARCH_COST) {
                chosen = chosen != null ? chosen : new ChosenDocs(docs, count);
                matched = chosen.match(sparse, entries[term], slots, places);
            } else {
                matched = search(term, docs, count);
            }
            if (matched > 0 && !postings[term].formula().equals(gathered)) {
                gathered = postings[term].formula();
                gather(gathered, docs, count);
            }
            add(term, docs, count, matched);
        }
        for (int i = 0; i < count; i++) {
            scores[i] = hits[i] ? Math.min((float) sums[i], Float.MAX_VALUE) : NO_HIT;
        }
    }

    private void prepare(int count) {
        if (sums.length < count) {
            int size = ArrayUtil.oversize(count, Double.BYTES);
            sums = new double[size];
            hits = new boolean[size];
            bases = new double[size];
            vectorLengths = new double[size];
            frequencies = new double[size];
            places = new int[size + 1];
            slots = new int[size + 1];
        }
        Arrays.fill(sums, 0, count, 0);
        Arrays.fill(hits, 0, count, false);
    }

    private int postingsAmong(int term, int firstDoc, int lastDoc) {
        TermPostings list = postings[term].postings();
        entries[term] = list.entry(entries[term], firstDoc >>> WINDOW_BITS);
        return list.start(list.entry(entries[term], (lastDoc >>> WINDOW_BITS) + 1)) - list.start(entries[term]);
    }

    private int match(DensePostings dense, int[] docs, int count) {
        for (int i = 0; i < count; i++) {
            slots[i] = dense.code(docs[i]);
        }
        int matched = 0;
        for (int i = 0; i < count; i++) {
            int holds = Integer.signum(slots[i]);
            places[matched] = i;
            slots[matched] = docs[i];
            matched += holds;
        }
        return matched;
    }

    private int search(int term, int[] docs, int count) {
        int matched = 0;
        for (int i = 0; i < count; i++) {
            int slot = slot(term, docs[i]);
            places[matched] = i;
            slots[matched] = slot;
            matched += ~slot >>> 31;
        }
        return matched;
    }

    private void gather(LeafFormula formula, int[] docs, int count) {
        for (int i = 0; i < count; i++) {
            bases[i] = formula.basis(docs[i]);
            vectorLengths[i] = formula.vectorLength(docs[i]);
        }
    }

    private void add(int term, int[] docs, int count, int matched) {
        LeafFormula formula = postings[term].formula();
        Frequencies counts = postings[term].postings().counts;
        for (int i = 0; i < matched; i++) {
            frequencies[i] = formula.frequency(counts, slots[i], docs[places[i]]);
        }
        FormulaScorer scorer = terms.get(term).scorer();
        boolean makesHits = !terms.get(term).clause().optional();
        for (int i = 0; i < matched; i++) {
            int place = places[i];
            sums[place] += scorer.score(frequencies[i], bases[place], vectorLengths[place]);
            hits[place] |= makesHits;
        }
        float absent = scorer.absentScore();
        for (int place = 0, i = 0; absent > 0 && place < count; place++) {
            if (i < matched && places[i] == place) {
                i++;
            } else {
                sums[place] += absent;
            }
        }
    }
}
