package org.jeoul.search.exact;

import java.io.IOException;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.Weight;
import org.jeoul.similarity.Model;
import org.jspecify.annotations.Nullable;

/**
 * The searcher that a query is given while {@link LuceneScorers} makes its weight. It serves the statistics and the
 * similarity of a {@link Scoring}, notes whether the query wants an exact scorer, and hands sub-queries back.
 */
public final class ScoringSearcher extends IndexSearcher {
    /** Makes the weights of sub-queries, for the caller's segments. */
    interface SubWeights {
        Weight create(Query query, ScoreMode scoreMode, float boost) throws IOException;
    }

    private final Scoring scoring;
    private final SubWeights subWeights;
    private final Map<Term, TermStatistics> termStatistics;

    /**
     * Searches the caller's segments, or a view of them.
     *
     * @param termStatistics statistics to answer with, to which others are added
     */
    ScoringSearcher(
            Scoring scoring,
            IndexReaderContext context,
            SubWeights subWeights,
            Map<Term, TermStatistics> termStatistics) {
        // With an executor, the superclass does not slice the index up front.
        super(context, Runnable::run);
        this.scoring = scoring;
        this.subWeights = subWeights;
        this.termStatistics = termStatistics;
        setSimilarity(scoring.anyModel(model -> true) ? new ExactSimilarity(scoring) : scoring.similarity());
    }

    /** Returns the searcher on whose behalf this one works. */
    public IndexSearcher owner() {
        return scoring.searcher();
    }

    /** Adapts a weight of the {@link #owner} to this searcher's segments. */
    public Weight adopt(Weight weight) {
        return getTopReaderContext().equals(owner().getTopReaderContext())
                ? weight
                : new LeafMappingWeight(weight, scoring.leaves());
    }

    /** Returns the models from which the query itself, not one of its sub-queries, took an exact scorer. */
    Set<Model> exactModels() {
        return getSimilarity() instanceof ExactSimilarity exact ? exact.asked() : Set.of();
    }

    /** Rewritten queries, such as a nearest-neighbour query's hits, check that the reader is still the same. */
    @Override
    public IndexReader getIndexReader() {
        return owner().getIndexReader();
    }

    @Override
    public Weight createWeight(Query query, ScoreMode scoreMode, float boost) throws IOException {
        return adopt(subWeights.create(query, scoreMode, boost));
    }

    @Override
    public @Nullable CollectionStatistics collectionStatistics(String field) throws IOException {
        return scoring.collectionStatistics(field);
    }

    @Override
    public TermStatistics termStatistics(Term term, int docFreq, long totalTermFreq) throws IOException {
        TermStatistics known = termStatistics.get(term);
        if (known == null) {
            known = scoring.termStatistics(term, docFreq, totalTermFreq);
            termStatistics.put(term, known);
        }
        return known;
    }
}
