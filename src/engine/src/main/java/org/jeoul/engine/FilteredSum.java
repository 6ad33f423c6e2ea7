package org.jeoul.engine;

import java.io.IOException;
import java.util.Objects;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BulkScorer;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.FilterLeafCollector;
import org.apache.lucene.search.FilterWeight;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.LeafCollector;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.TwoPhaseIterator;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.Bits;
import org.jspecify.annotations.Nullable;

/**
 * A disjunction and a filter, on Lucene 9 alone. That has a bulk scorer for a bare disjunction, but under any filter goes
 * a document at a time, several times as slowly. So this runs the bare disjunction, and filters what it collects.
 */
final class FilteredSum extends Query {
    /** A filter with this many times fewer postings than the disjunction had better lead it, as under Lucene's scorer. */
    private static final int SELECTIVE = 16;

    private final Query sum;
    private final Query filter;

    FilteredSum(Query sum, Query filter) {
        this.sum = sum;
        this.filter = filter;
    }

    private Query asBoolean() {
        return new BooleanQuery.Builder()
                .add(sum, Occur.MUST)
                .add(filter, Occur.FILTER)
                .build();
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // as Lucene tells that a rewrite is done
    public Query rewrite(IndexSearcher searcher) throws IOException {
        Query newSum = sum.rewrite(searcher);
        Query newFilter = filter.rewrite(searcher);
        return newSum == sum && newFilter == filter ? this : new FilteredSum(newSum, newFilter);
    }

    @Override
    public Weight createWeight(IndexSearcher searcher, ScoreMode scoreMode, float boost) throws IOException {
        Weight both = searcher.createWeight(asBoolean(), scoreMode, boost);
        if (!scoreMode.needsScores()) {
            return both;
        }
        Weight scoring = searcher.createWeight(sum, scoreMode, boost);
        Weight filtering = searcher.createWeight(filter, ScoreMode.COMPLETE_NO_SCORES, 1);
        return new FilterWeight(this, both) {
            @Override
            public @Nullable BulkScorer bulkScorer(LeafReaderContext leaf) throws IOException {
                BulkScorer all = scoring.bulkScorer(leaf);
                ScorerSupplier passing = filtering.scorerSupplier(leaf);
                if (all == null || passing == null) {
                    return null;
                }
                return passing.cost() * SELECTIVE < all.cost()
                        ? both.bulkScorer(leaf)
                        : new Filtering(all, passing.get(0));
            }
        };
    }

    @Override
    public void visit(QueryVisitor visitor) {
        visitor.visitLeaf(this); // each part is within the clause limit, but their total need not be
    }

    @Override
    public String toString(@Nullable String field) {
        return asBoolean().toString(field);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FilteredSum same && sum.equals(same.sum) && filter.equals(same.filter);
    }

    @Override
    public int hashCode() {
        return Objects.hash(classHash(), sum, filter);
    }

    private static final class Filtering extends BulkScorer {
        private final BulkScorer all;
        private final @Nullable TwoPhaseIterator secondPhase;
        private final DocIdSetIterator firstPhase;

        Filtering(BulkScorer all, Scorer filter) {
            this.all = all;
            this.secondPhase = filter.twoPhaseIterator();
            this.firstPhase = secondPhase == null ? filter.iterator() : secondPhase.approximation();
        }

        private boolean passes(int doc) throws IOException {
            return (firstPhase.docID() < doc ? firstPhase.advance(doc) : firstPhase.docID()) == doc
                    && (secondPhase == null || secondPhase.matches());
        }

        @Override
        public int score(LeafCollector collector, @Nullable Bits live, int min, int max) throws IOException {
            LeafCollector filtering = new FilterLeafCollector(collector) {
                @Override
                public void collect(int doc) throws IOException {
                    if (passes(doc)) {
                        in.collect(doc);
                    }
                }
            };
            return all.score(filtering, live, min, max);
        }

        @Override
        public long cost() {
            return all.cost();
        }
    }
}
