package org.jeoul.search;

import java.io.IOException;
import java.util.Objects;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;

/** A bag of words and its filter as one query, so that even a plain searcher hands both to the planner. */
final class FilteredBag extends Query {
    private final BagOfWordsQuery bag;
    private final Query filter;

    FilteredBag(BagOfWordsQuery bag, Query filter) {
        this.bag = bag;
        this.filter = filter;
    }

    Query asBoolean() {
        return new BooleanQuery.Builder()
                .add(bag, Occur.MUST)
                .add(filter, Occur.FILTER)
                .build();
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // as Lucene tells that a rewrite is done
    public Query rewrite(IndexSearcher searcher) throws IOException {
        if (!BagOfWordsQuery.isPlain(searcher)) {
            return asBoolean();
        }
        Query rewritten = filter.rewrite(searcher);
        return rewritten == filter ? this : new FilteredBag(bag, rewritten);
    }

    @Override
    public Weight createWeight(IndexSearcher searcher, ScoreMode scoreMode, float boost) throws IOException {
        return BagOfWordsQuery.planner(searcher)
                .plan(asBoolean(), scoreMode, boost)
                .weight();
    }

    @Override
    public void visit(QueryVisitor visitor) {
        asBoolean().visit(visitor);
    }

    @Override
    public String toString(@Nullable String field) {
        return asBoolean().toString(field);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FilteredBag same && bag.equals(same.bag) && filter.equals(same.filter);
    }

    @Override
    public int hashCode() {
        return Objects.hash(classHash(), bag, filter);
    }
}
