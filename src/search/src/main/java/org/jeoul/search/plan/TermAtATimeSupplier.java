package org.jeoul.search.plan;

import java.io.IOException;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.BulkScorer;
import org.apache.lucene.search.LeafCollector;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.IOSupplier;
import org.jeoul.search.exact.Memo;
import org.jeoul.search.exact.TermAtATimeScorer;
import org.jeoul.search.exact.TermScorers;
import org.jspecify.annotations.Nullable;

/** Supplies a {@link TermAtATimeScorer} over the hits of a weight without scores. */
final class TermAtATimeSupplier extends ScorerSupplier {
    private final ScorerSupplier hits;
    private final IOSupplier<TermScorers> terms;
    private final LeafReaderContext leaf;

    TermAtATimeSupplier(ScorerSupplier hits, IOSupplier<TermScorers> terms, LeafReaderContext leaf) {
        this.hits = hits;
        this.terms = terms;
        this.leaf = leaf;
    }

    @Override
    public Scorer get(long leadCost) throws IOException {
        return new TermAtATimeScorer(terms.get(), leaf, hits.get(leadCost));
    }

    @Override
    public long cost() {
        return hits.cost();
    }

    /** Reads nothing until it is asked to score, which a searcher whose time is up never does. */
    @Override
    public BulkScorer bulkScorer() {
        IOSupplier<BulkScorer> lazy = Memo.of(super::bulkScorer);
        return new BulkScorer() {
            @Override
            public int score(LeafCollector collector, @Nullable Bits acceptDocs, int min, int max) throws IOException {
                return lazy.get().score(collector, acceptDocs, min, max);
            }

            @Override
            public long cost() {
                return hits.cost();
            }
        };
    }
}
