package org.jeoul.search.exact;

import java.io.IOException;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.BulkScorer;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.FilterWeight;
import org.apache.lucene.search.LeafCollector;
import org.apache.lucene.search.Scorable;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.Bits;
import org.jspecify.annotations.Nullable;

/**
 * Collects the hits of one weight with the scores that another explains. That takes microseconds a hit, and serves a
 * query that must see the caller's segments although it reads norms itself.
 */
final class RescoringWeight extends FilterWeight {
    private final Weight exact;

    RescoringWeight(Weight hits, Weight exact) {
        super(hits);
        this.exact = exact;
    }

    @Override
    public Explanation explain(LeafReaderContext context, int doc) throws IOException {
        return exact.explain(context, doc);
    }

    @Override
    public @Nullable ScorerSupplier scorerSupplier(LeafReaderContext context) throws IOException {
        ScorerSupplier hits = in.scorerSupplier(context);
        if (hits == null) {
            return null;
        }
        return new ScorerSupplier() {
            @Override
            public Scorer get(long leadCost) {
                throw new UnsupportedOperationException("this query can only be run as a whole");
            }

            @Override
            public long cost() {
                return hits.cost();
            }

            @Override
            public BulkScorer bulkScorer() throws IOException {
                return rescoring(hits.bulkScorer(), context);
            }
        };
    }

    private BulkScorer rescoring(BulkScorer hits, LeafReaderContext context) {
        return new BulkScorer() {
            @Override
            public int score(LeafCollector collector, @Nullable Bits acceptDocs, int min, int max) throws IOException {
                return hits.score(new Rescorer(collector, context), acceptDocs, min, max);
            }

            @Override
            public long cost() {
                return hits.cost();
            }
        };
    }

    private final class Rescorer extends Scorable implements LeafCollector {
        private final LeafCollector collector;
        private final LeafReaderContext context;
        private int doc = -1;

        Rescorer(LeafCollector collector, LeafReaderContext context) {
            this.collector = collector;
            this.context = context;
        }

        @Override
        public void setScorer(Scorable ignored) throws IOException {
            collector.setScorer(this);
        }

        @Override
        public void collect(int hit) throws IOException {
            doc = hit;
            collector.collect(hit);
        }

        @Override
        public float score() throws IOException {
            return exact.explain(context, doc).getValue().floatValue();
        }
    }
}
