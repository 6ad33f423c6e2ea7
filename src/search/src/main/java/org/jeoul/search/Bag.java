package org.jeoul.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.TermStatistics;
import org.jeoul.similarity.FormulaScorer;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.QueryTerm;

/** A {@link BagOfWordsQuery} bound to an index: a scorer for each term, and its postings in each segment. */
final class Bag {
    /** A clause that some document holds. */
    record Word(BagOfWordsQuery.Clause clause, Model model, FormulaScorer scorer) {}

    final List<Word> terms;
    final Bounds bounds;
    private final Scoring scoring;
    private final BagPostings.Loaded[][] postings;

    private Bag(List<Word> terms, Scoring scoring, BagPostings.Loaded[][] postings) {
        this.terms = terms;
        this.scoring = scoring;
        this.postings = postings;
        this.bounds = new Bounds(terms, postings);
    }

    static Bag of(List<BagOfWordsQuery.Clause> clauses, BagPostings.Loaded[][] postings, Scoring scoring, float boost)
            throws IOException {
        // The terms of each field are weighed together, as one vector.
        Map<IndexFormula, List<Integer>> members = new LinkedHashMap<>();
        long[] docFreqs = new long[clauses.size()];
        for (int i = 0; i < clauses.size(); i++) {
            BagOfWordsQuery.Clause clause = clauses.get(i);
            IndexFormula formula = scoring.formula(clause.fields());
            docFreqs[i] = docFreq(clause, postings, i, scoring, scoring.isExact(formula.key.model()));
            if (docFreqs[i] > 0 && formula.weighting.keeps(clause.token(), docFreqs[i])) {
                members.computeIfAbsent(formula, unused -> new ArrayList<>()).add(i);
            }
        }
        List<Word> terms = new ArrayList<>(clauses.size());
        List<Integer> kept = new ArrayList<>(clauses.size());
        members.forEach((formula, indexes) -> {
            List<QueryTerm> query = new ArrayList<>(indexes.size());
            for (int i : indexes) {
                float termBoost = Math.min(boost * clauses.get(i).boost(), Float.MAX_VALUE);
                query.add(new QueryTerm(clauses.get(i).count(), termBoost, docFreqs[i]));
            }
            Iterator<FormulaScorer> scorers = formula.weighting.scorers(query).iterator();
            indexes.forEach(i -> terms.add(new Word(clauses.get(i), formula.key.model(), scorers.next())));
            kept.addAll(indexes);
        });
        BagPostings.Loaded[][] ofTerms = new BagPostings.Loaded[postings.length][kept.size()];
        for (int ord = 0; ord < postings.length; ord++) {
            for (int i = 0; i < kept.size(); i++) {
                ofTerms[ord][i] = postings[ord][kept.get(i)];
            }
        }
        return new Bag(terms, scoring, ofTerms);
    }

    private static long docFreq(
            BagOfWordsQuery.Clause clause, BagPostings.Loaded[][] postings, int index, Scoring scoring, boolean live)
            throws IOException {
        long largest = 0;
        if (live) {
            for (LeafReaderContext leaf : scoring.reader().leaves()) {
                largest += postings[leaf.ord][index].postings().liveSize(scoring.deletions(leaf));
            }
            return largest;
        }
        // The searcher may know better than this index, as across shards. Of several fields, it cannot know the union.
        for (int field = 0; field < clause.fields().size(); field++) {
            int docFreq = 0;
            long totalFreq = 0;
            for (BagPostings.Loaded[] segment : postings) {
                TermPostings ofTerm = segment[index].postings();
                docFreq += ofTerm.size() == 0 ? 0 : ofTerm.stored.docFreqs()[field];
                totalFreq += ofTerm.size() == 0 ? 0 : ofTerm.stored.totalFreqs()[field];
            }
            if (docFreq > 0) {
                Term term = new Term(clause.fields().get(field).name(), clause.token());
                TermStatistics statistics = scoring.searcher().termStatistics(term, docFreq, totalFreq);
                largest = Math.max(largest, statistics == null ? 0 : statistics.docFreq());
            }
        }
        return largest;
    }

    /** Returns the postings of each term in a segment. */
    BagPostings.Loaded[] postings(int ord) {
        return postings[ord];
    }

    /** Returns a number that a segment's matches do not exceed, 0 if it has none. */
    long cost(int ord) {
        long cost = 0;
        for (int i = 0; i < terms.size(); i++) {
            cost += terms.get(i).clause.optional()
                    ? 0
                    : postings[ord][i].postings().size();
        }
        return cost;
    }

    /** Returns a threshold that holds before any scan: k live documents reach it with one term alone. */
    int firstThreshold(int k) throws IOException {
        int reached = 0;
        for (LeafReaderContext leaf : scoring.reader().leaves()) {
            for (int i = 0; i < terms.size(); i++) {
                BagPostings.Loaded loaded = postings[leaf.ord][i];
                TermPostings list = loaded.postings();
                if (!terms.get(i).clause.optional() && list.size() >= k) {
                    int deleted = list.size() - list.liveSize(scoring.deletions(leaf));
                    reached = Math.max(
                            reached, bounds.weight(terms.get(i), loaded) * list.codeReachedBy((long) k + deleted));
                }
            }
        }
        return bounds.neededToRival(reached);
    }

    /** Returns a number that the live matches of the whole index reach. */
    long leastHits() throws IOException {
        long sum = 0;
        for (LeafReaderContext leaf : scoring.reader().leaves()) {
            TermPostings longest = SparsePostings.EMPTY;
            for (int i = 0; i < terms.size(); i++) {
                TermPostings other = postings[leaf.ord][i].postings();
                longest = !terms.get(i).clause.optional() && other.size() > longest.size() ? other : longest;
            }
            sum += longest.liveSize(scoring.deletions(leaf));
        }
        return sum;
    }
}
