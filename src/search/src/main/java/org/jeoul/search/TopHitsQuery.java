package org.jeoul.search;

import java.io.IOException;
import java.util.Objects;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Weight;
import org.jeoul.search.exact.ScoringSearcher;
import org.jspecify.annotations.Nullable;

/**
 * Expert: a query whose collector keeps the best k hits and only counts the rest, as a search engine's does by default.
 * Such a collector asks for the score of every hit that it counts. This query has the same hits, but finds the best k
 * first, and may answer 0 for all others.
 *
 * <p>It must be the whole query, and its collector must see every hit: no sort, filter, paging or time-out.
 */
public final class TopHitsQuery extends Query {
    private final Query query;
    private final int k;

    /** Wraps a query. Only a sum of terms gains, such as a {@link BagOfWordsQuery}. */
    public TopHitsQuery(Query query, int k) {
        if (k < 1) {
            throw new IllegalArgumentException("illegal k value: " + k + ", must be at least 1");
        }
        this.query = query;
        this.k = k;
    }

    @Override
    public Weight createWeight(IndexSearcher searcher, ScoreMode scoreMode, float boost) throws IOException {
        if (searcher instanceof ScoringSearcher inner) {
            return inner.adopt(createWeight(inner.owner(), scoreMode, boost));
        }
        // A bag would only gain hints for highlighters.
        Query rewritten = query instanceof BagOfWordsQuery ? query : searcher.rewrite(query);
        if (!scoreMode.needsScores()) {
            return searcher.createWeight(rewritten, scoreMode, boost);
        }
        Query planned = rewritten instanceof FilteredBag filtered ? filtered.asBoolean() : rewritten;
        return BagOfWordsQuery.planner(searcher).planTop(planned, scoreMode, boost, k);
    }

    @Override
    public void visit(QueryVisitor visitor) {
        query.visit(visitor);
    }

    @Override
    public String toString(@Nullable String field) {
        return query.toString(field);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TopHitsQuery top && k == top.k && query.equals(top.query);
    }

    @Override
    public int hashCode() {
        return Objects.hash(classHash(), query, k);
    }
}
