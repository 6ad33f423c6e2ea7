package org.jeoul.search;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexReaderContext;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MultiReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.FilterWeight;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Matches;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;

/**
 * The searcher in which Lucene's own scorers run. For an {@link ExactSearcher} its segments serve true lengths as
 * norms. They never leave it: collectors, caches and {@link SearcherManager} see the caller's reader.
 */
final class ScoringView extends IndexSearcher {
    private final Scoring scoring;

    private ScoringView(Scoring scoring, IndexReaderContext context) {
        super(context);
        this.scoring = scoring;
        setSimilarity(scoring.isExactSearcher() ? new ExactSimilarity(scoring) : scoring.similarity());
    }

    static ScoringView of(Scoring scoring) throws IOException {
        if (!scoring.isExactSearcher()) {
            return new ScoringView(scoring, scoring.searcher().getTopReaderContext());
        }
        IndexReader[] leaves = scoring.reader().leaves().stream()
                .map(leaf -> new ExactLeafReader(leaf, scoring))
                .toArray(IndexReader[]::new);
        // Never closed: it holds no reference on the real readers.
        return new ScoringView(scoring, new MultiReader(leaves, false).getContext());
    }

    Scoring scoring() {
        return scoring;
    }

    /** Rewritten queries, such as a nearest-neighbour query's hits, check that the reader is still the same. */
    @Override
    public IndexReader getIndexReader() {
        return scoring.reader();
    }

    @Override
    public @Nullable CollectionStatistics collectionStatistics(String field) throws IOException {
        return scoring.searcher().collectionStatistics(field);
    }

    @Override
    public TermStatistics termStatistics(Term term, int docFreq, long totalTermFreq) throws IOException {
        return scoring.searcher().termStatistics(term, docFreq, totalTermFreq);
    }

    @Override
    public Weight createWeight(Query query, ScoreMode scoreMode, float boost) throws IOException {
        if (scoreMode.needsScores()) {
            // The searcher's rewrite cannot look inside queries that it does not know.
            return WholeQueries.gather(query, scoring).createWeight(this, scoreMode, boost);
        }
        IndexSearcher original = scoring.searcher();
        return new LeafMappingWeight(original.createWeight(query, scoreMode, boost), original.getLeafContexts());
    }

    Weight weightForOriginalLeaves(Query query, ScoreMode scoreMode, float boost) throws IOException {
        return new LeafMappingWeight(createWeight(query, scoreMode, boost), getLeafContexts());
    }

    /** Runs a weight on the segments of the searcher that made it. */
    private static final class LeafMappingWeight extends FilterWeight {
        private final List<LeafReaderContext> leaves;

        LeafMappingWeight(Weight in, List<LeafReaderContext> leaves) {
            super(in);
            this.leaves = leaves;
        }

        @Override
        public @Nullable ScorerSupplier scorerSupplier(LeafReaderContext context) throws IOException {
            return in.scorerSupplier(leaves.get(context.ord));
        }

        @Override
        public Explanation explain(LeafReaderContext context, int doc) throws IOException {
            return in.explain(leaves.get(context.ord), doc);
        }

        @Override
        public @Nullable Matches matches(LeafReaderContext context, int doc) throws IOException {
            return in.matches(leaves.get(context.ord), doc);
        }

        @Override
        public int count(LeafReaderContext context) throws IOException {
            return in.count(leaves.get(context.ord));
        }

        @Override
        public boolean isCacheable(LeafReaderContext context) {
            return in.isCacheable(leaves.get(context.ord));
        }
    }
}
