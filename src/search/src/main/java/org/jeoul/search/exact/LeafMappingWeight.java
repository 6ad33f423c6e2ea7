package org.jeoul.search.exact;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.FilterWeight;
import org.apache.lucene.search.Matches;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;

/** Runs a weight on the segments of the searcher that made it, whichever view of them the caller has. */
final class LeafMappingWeight extends FilterWeight {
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
