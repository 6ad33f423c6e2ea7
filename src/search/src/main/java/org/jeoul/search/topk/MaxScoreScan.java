package org.jeoul.search.topk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the documents of a window whose bound reaches a threshold, by MaxScore.
 *
 * <p>Some terms are <em>non-essential</em>: their greatest impacts in the window add up to less than the threshold, so
 * a document must get the rest from the other, <em>essential</em> terms. Those are added into {@link Accumulators},
 * and the documents that get enough are the candidates. The non-essential terms follow one by one, each added whole or
 * looked up, whichever costs less, and along the way the candidates that can no longer reach the threshold are dropped.
 */
final class MaxScoreScan {
    // Leaving more of the threshold to non-essential terms saves postings and makes more candidates. For sentences the
    // best fixed share was 0.55 at k = 10 and 0.25 at k = 1,000, and each cost 13% at the other k. So the share moves a
    // step after each window, towards one candidate for so many added postings. That matched the best at either k.
    private static final double FIRST_SHARE = 0.4;
    private static final double SHARE_STEP = 0.05;
    private static final double MAX_SHARE = 0.6;
    private static final int POSTINGS_PER_CANDIDATE = 160;

    /** Beyond that share, a term is left out if it has this many postings for each of the rest. That saved two words 6%. */
    private static final int DWARFING_COST = 8;

    // Times of a look-up, in units of adding one posting. Halving or doubling one changed a search by less than 1%.
    private static final int DENSE_LOOK_UP_COST = 8;
    private static final int BITMAP_LOOK_UP_COST = 16;
    private static final int SEARCH_COST = 64;

    /** Candidates are dropped once a posting has been added for every so many of them. */
    private static final int CANDIDATES_PER_POSTING = 4;

    /** Up to this many sums are cleared one by one. Sentences were 7% slower if always, and two words 17% if never. */
    private static final int CLEAR_ALL_COST = Window.SIZE / 16;

    private record Term(ImpactList list, int weight) {
        int addCost(int window) {
            return list.dense != null ? Window.SIZE / ImpactList.DENSE_FROM : list.size(window);
        }

        int lookUpCost() {
            return list.dense != null ? DENSE_LOOK_UP_COST : list.hasBitmap() ? BITMAP_LOOK_UP_COST : SEARCH_COST;
        }
    }

    /** The least weight for a posting first: the first to be made non-essential. */
    private final Term[] terms;

    /** For each term, its greatest weighted impact in the window. */
    private final int[] maxima;

    private int window;

    /** The terms before this one are non-essential. */
    private int firstEssential;

    private int essentialCost;

    /** The share of the threshold that is left to the non-essential terms. */
    private double share = FIRST_SHARE;

    MaxScoreScan(ImpactQuery query, QueryLists.Segment segment) {
        List<Term> present = new ArrayList<>(query.terms.size());
        for (int term = 0; term < query.terms.size(); term++) {
            if (segment.list(term).size() > 0) {
                present.add(new Term(segment.list(term), query.bounds.weight(segment, term)));
            }
        }
        present.sort((a, b) -> Long.compare((long) a.weight * b.list.size(), (long) b.weight * a.list.size()));
        this.terms = present.toArray(new Term[0]);
        this.maxima = new int[terms.length];
    }

    /** Moves to a window, and returns a number that no bound in it exceeds. */
    int enter(int newWindow) {
        window = newWindow;
        int sum = 0;
        for (int i = 0; i < terms.length; i++) {
            maxima[i] = terms[i].weight * terms[i].list.maxImpact(newWindow);
            sum += maxima[i];
        }
        return sum;
    }

    /** Chooses the essential terms for a threshold that the window can reach, and returns the cost of adding them. */
    int partition(int threshold) {
        long postings = 0;
        int cost = 0;
        for (Term term : terms) {
            postings += term.list.size(window);
            cost += term.addCost(window);
        }
        for (int i = 0, bound = 0; ; i++) {
            bound += maxima[i];
            postings -= terms[i].list.size(window);
            // A long list is worth leaving out even if all the postings that remain then become candidates.
            boolean dwarfsTheRest = postings * DWARFING_COST <= terms[i].addCost(window);
            if (bound >= threshold || (bound > threshold * share && !dwarfsTheRest)) {
                firstEssential = i;
                essentialCost = cost;
                return cost;
            }
            cost -= terms[i].addCost(window);
        }
    }

    /** Finds the documents that reach the threshold of the last {@link #partition}. */
    void scan(int threshold, boolean inOrder, WindowDocs found) {
        Accumulators accumulators = Accumulators.ofThread();
        int needed = threshold - sumOfMaxima(firstEssential);
        assert needed > 0 : "the non-essential terms alone could reach the threshold";
        addEssential(accumulators, needed);
        boolean fewCandidates = accumulators.count * POSTINGS_PER_CANDIDATE < essentialCost;
        share = Math.clamp(share + (fewCandidates ? SHARE_STEP : -SHARE_STEP), 0, MAX_SHARE);
        addNonEssential(firstEssential, accumulators, needed);
        if (inOrder) {
            accumulators.sort();
        }
        emit(accumulators, found);
    }

    /** Finds those of some documents that reach a threshold. No term is essential, as the candidates are given. */
    void scan(long[] candidates, int threshold, WindowDocs found) {
        Accumulators accumulators = Accumulators.ofThread();
        accumulators.list(candidates);
        for (int i = 0; i < accumulators.count; i++) {
            accumulators.sums[accumulators.candidates[i]] = 0;
        }
        addNonEssential(terms.length, accumulators, threshold - sumOfMaxima(terms.length));
        emit(accumulators, found);
    }

    private int sumOfMaxima(int end) {
        int sum = 0;
        for (int i = 0; i < end; i++) {
            sum += maxima[i];
        }
        return sum;
    }

    /** Adds the essential terms, and makes candidates of the documents whose sum is what is needed. */
    private void addEssential(Accumulators accumulators, int needed) {
        int denseBound = 0;
        long sparsePostings = 0;
        for (int i = firstEssential; i < terms.length; i++) {
            DenseImpacts dense = terms[i].list.dense;
            if (dense == null) {
                sparsePostings += terms[i].list.size(window);
            } else if (maxima[i] > 0) {
                dense.addTo(accumulators.sums, window, terms[i].weight, denseBound == 0 ? 0 : -1);
                denseBound += maxima[i];
            }
        }
        boolean listsAll = denseBound >= needed;
        if (denseBound == 0) {
            clear(accumulators, sparsePostings);
        }
        accumulators.count = 0;
        for (int i = firstEssential; i < terms.length; i++) {
            ImpactList list = terms[i].list;
            if (list.dense == null && listsAll) {
                accumulators.add(list.postings, list.start(window), list.start(window + 1), terms[i].weight);
            } else if (list.dense == null) {
                accumulators.addAndList(
                        list.postings, list.start(window), list.start(window + 1), terms[i].weight, needed);
            }
        }
        if (listsAll) {
            accumulators.listAll(needed);
        }
    }

    private void clear(Accumulators accumulators, long postings) {
        if (postings > CLEAR_ALL_COST) {
            Arrays.fill(accumulators.sums, 0);
            return;
        }
        for (int i = firstEssential; i < terms.length; i++) {
            accumulators.clear(terms[i].list.postings, terms[i].list.start(window), terms[i].list.start(window + 1));
        }
    }

    /** Adds the terms before {@code end} to the candidates' sums, dropping the candidates that fall behind. */
    private void addNonEssential(int end, Accumulators accumulators, int neededSoFar) {
        int needed = neededSoFar;
        int costSinceDrop = 0;
        for (int i = end - 1; i >= 0 && accumulators.count > 0; i--) {
            Term term = terms[i];
            ImpactList list = term.list;
            boolean looksUp = accumulators.count * term.lookUpCost() < term.addCost(window);
            if (list.dense != null && looksUp) {
                list.dense.addTo(accumulators.sums, window, term.weight, accumulators.candidates, accumulators.count);
            } else if (list.dense != null) {
                list.dense.addTo(accumulators.sums, window, term.weight, -1);
            } else if (looksUp) {
                lookUp(term, accumulators);
            } else {
                accumulators.add(list.postings, list.start(window), list.start(window + 1), term.weight);
            }
            needed += maxima[i];
            // Going through all candidates after each of many rare terms would take far longer than adding those.
            costSinceDrop += term.addCost(window);
            if (i == 0 || costSinceDrop * CANDIDATES_PER_POSTING >= accumulators.count) {
                accumulators.keep(needed);
                costSinceDrop = 0;
            }
        }
    }

    private void lookUp(Term term, Accumulators accumulators) {
        for (int i = 0; i < accumulators.count; i++) {
            int offset = accumulators.candidates[i];
            int slot = term.list.slot((window << Window.BITS) + offset);
            int holds = ~slot >> 31;
            accumulators.sums[offset] += Posting.impact(term.list.postings[slot & holds] & holds) * term.weight;
        }
    }

    private void emit(Accumulators accumulators, WindowDocs found) {
        found.growNoCopy(accumulators.count);
        found.size = accumulators.count;
        for (int i = 0; i < found.size; i++) {
            int offset = accumulators.candidates[i];
            found.docs[i] = (window << Window.BITS) + offset;
            found.bounds[i] = accumulators.sums[offset];
        }
    }
}
