package org.jeoul.search.topk;

import java.io.IOException;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TotalHits;
import org.jeoul.search.exact.Deletions;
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

    private static int bestDoc(ImpactQuery query, QueryLists.Segment segment) {
        return segment.list(0).bestDoc(query.terms.term(0).formula().leaf(segment.leaf.ord));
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
        for (int slot = 0, window = 0, tied = 0; slot < list.size() && tied < k; ) {
            int count = Math.min(docs.length, list.size() - slot);
            for (int i = 0; i < count; i++, slot++) {
                while (list.start(window + 1) <= slot) {
                    window++;
                }
                docs[i] = (window << Window.BITS) + Posting.offset(list.postings[slot]);
            }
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
