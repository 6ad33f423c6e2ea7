package org.jeoul.search.exact;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexReaderContext;
import org.apache.lucene.index.MultiReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryCache;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.Weight;
import org.jeoul.similarity.Model;
import org.jspecify.annotations.Nullable;

/**
 * Runs any query on Lucene's own scorers, under a {@link Scoring}.
 *
 * <p>Those scorers learn a document's length from its norm, so for exact scores they must read a view of the index whose
 * norms are true lengths ({@link ExactLeafReader}). But much of Lucene rejects any reader but the caller's: joins and
 * facets throw, and a fuzzy query's terms silently lose their blended statistics. So each query is first given the
 * caller's reader. Only if it then asks the similarity for an exact scorer is its weight made again on the view, with
 * the statistics that it had the first time. Its sub-queries are treated alike, each for itself.
 */
public final class LuceneScorers {
    /** Alone among Lucene's queries, this one hands its segments to collectors. Its class is not public. */
    private static final String DRILL_SIDEWAYS = "org.apache.lucene.facet.DrillSidewaysQuery";

    private final Scoring scoring;
    private volatile @Nullable IndexReaderContext view;

    public LuceneScorers(Scoring scoring) {
        this.scoring = scoring;
    }

    /** Returns the weight of a rewritten query, for the caller's segments. */
    public Weight createWeight(Query query, ScoreMode scoreMode, float boost) throws IOException {
        Weight weight = uncachedWeight(query, scoreMode, boost);
        QueryCache cache = scoreMode.needsScores() ? null : scoring.searcher().getQueryCache();
        return cache == null ? weight : cache.doCache(weight, scoring.searcher().getQueryCachingPolicy());
    }

    private Weight uncachedWeight(Query query, ScoreMode scoreMode, float boost) throws IOException {
        if (query instanceof BoostQuery boosted) {
            return uncachedWeight(boosted.getQuery(), scoreMode, boosted.getBoost() * boost);
        }
        Map<Term, TermStatistics> statistics = new HashMap<>();
        // By far the commonest query needs no first try.
        if (scoreMode.needsScores()
                && query instanceof TermQuery term
                && term.getTermStates() == null
                && scoring.isExact(term.getTerm().field())) {
            return onView(query, scoreMode, boost, statistics);
        }
        ScoringSearcher searcher =
                new ScoringSearcher(scoring, scoring.searcher().getTopReaderContext(), this::createWeight, statistics);
        Weight onStoredNorms = query.createWeight(searcher, scoreMode, boost);
        if (searcher.exactModels().isEmpty()) {
            return onStoredNorms;
        }
        Weight exact;
        try {
            exact = onView(query, scoreMode, boost, statistics);
        } catch (IllegalStateException refusesView) {
            // A function that wraps both a global-ordinal join and a bare term can only have the stored lengths.
            searcher.exactModels().forEach(Model::checkPlainSearcher);
            return onStoredNorms;
        }
        return query.getClass().getName().equals(DRILL_SIDEWAYS) ? new RescoringWeight(onStoredNorms, exact) : exact;
    }

    private Weight onView(Query query, ScoreMode scoreMode, float boost, Map<Term, TermStatistics> statistics)
            throws IOException {
        ScoringSearcher searcher = new ScoringSearcher(scoring, view(), this::createWeight, statistics);
        return new LeafMappingWeight(query.createWeight(searcher, scoreMode, boost), searcher.getLeafContexts());
    }

    private IndexReaderContext view() throws IOException {
        IndexReaderContext current = view;
        if (current == null) {
            IndexReader[] leaves = scoring.leaves().stream()
                    .map(leaf -> new ExactLeafReader(leaf, scoring))
                    .toArray(IndexReader[]::new);
            // Never closed, as it holds no reference on the real readers. Threads that race here make equal views.
            current = new MultiReader(leaves, false).getContext();
            view = current;
        }
        return current;
    }
}
