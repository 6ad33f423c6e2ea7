package org.jeoul.search.topk;

import java.io.IOException;
import java.util.function.IntUnaryOperator;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TotalHits;
import org.jeoul.search.exact.Deletions;
import org.jeoul.search.exact.LeafFormula;
import org.jspecify.annotations.Nullable;

/**
 * The top k of one term whose hits nearly all tie, as a keyword's do. Bounds cannot tell ties apart, so this scores the
 * postings in order, and stops when k of them have the greatest score that the term can give: later ties lose.
 */
public final class TiedTermSearch {
    private final ImpactQuery query;

    private TiedTermSearch(ImpactQuery query) {
        this.query = query;
    }

    /** Returns the search, or null unless the query is one term whose best posting is known in every segment. */
    public static @Nullable TiedTermSearch of(ImpactQuery query) {
        if (query.terms.size() != 1 || !query.isDisjunction()) {
            return null;
        }
        for (QueryLists.Segment segment : query.lists.segments()) {
            if (segment.list(0).size() > 0 && bestDoc(query, segment) < 0) {
                return null;
            }
        }
        return new TiedTermSearch(query);
    }

    /** Returns a document that no other outscores whatever the statistics, or -1 if there is none. */
    private static int bestDoc(ImpactQuery query, QueryLists.Segment segment) {
        ImpactList list = segment.list(0);
        Integer known = list.bestDoc;
        if (known == null) {
            known = list.counts == null
                    ? findBestDoc(list, query.terms.term(0).formula().leaf(segment.leaf.ord))
                    : -1;
            list.bestDoc = known;
        }
        return known;
    }

    private static int findBestDoc(ImpactList list, LeafFormula formula) {
        int[] docs = new int[list.size()];
        list.docs(0, docs.length, docs);
        IntUnaryOperator count = slot -> Posting.count(list.postings[slot]);
        // The first loop finds the only possible one, and the second checks it against all.
        int best = 0;
        for (int slot = 1; slot < docs.length; slot++) {
            if (formula.neverScoresLess(docs[slot], count.applyAsInt(slot), docs[best], count.applyAsInt(best))) {
                best = slot;
            }
        }
        for (int slot = 0; slot < docs.length; slot++) {
            if (!formula.neverScoresLess(docs[best], count.applyAsInt(best), docs[slot], count.applyAsInt(slot))) {
                return -1;
            }
        }
        return docs[best];
    }

    public TopDocs search(@Nullable ScoreDoc after, int k) throws IOException {
        TopCandidates best = new TopCandidates(query, after, k, 0);
        for (QueryLists.Segment segment : query.lists.segments()) {
            if (segment.list(0).size() > 0) {
                search(segment, best, k);
            }
        }
        return new TopDocs(new TotalHits(query.leastHits(), TotalHits.Relation.EQUAL_TO), best.top());
    }

    private void search(QueryLists.Segment segment, TopCandidates best, int k) throws IOException {
        ImpactList list = segment.list(0);
        Deletions deletions = query.scoring.deletions(segment.leaf);
        CandidateScorer scorer = new CandidateScorer(query.terms, segment);
        int[] docs = new int[Math.min(k, list.size())];
        float[] scores = new float[docs.length];
        scorer.score(new int[] {bestDoc(query, segment)}, 1, scores);
        float greatest = scores[0];
        for (int slot = 0, tied = 0, count; slot < list.size() && tied < k; slot += count) {
            count = Math.min(docs.length, list.size() - slot);
            list.docs(slot, count, docs);
            scorer.score(docs, count, scores);
            for (int i = 0; i < count; i++) {
                assert scores[i] <= greatest;
                if (deletions == null || deletions.count(docs[i]) == 0) {
                    tied += best.addScored(segment.leaf.docBase + docs[i], scores[i]) && scores[i] == greatest ? 1 : 0;
                }
            }
        }
    }
}
