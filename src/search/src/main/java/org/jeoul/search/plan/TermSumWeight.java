package org.jeoul.search.plan;

import java.io.IOException;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.Matches;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.IOSupplier;
import org.jeoul.search.exact.TermScorers;
import org.jspecify.annotations.Nullable;

/** The weight of a {@link TermSum}. Its explanations and matches are the same whichever path gives its scorers. */
final class TermSumWeight extends Weight {
    private final IOFunction<LeafReaderContext, @Nullable ScorerSupplier> scorers;
    private final IOSupplier<TermScorers> terms;
    private final IOSupplier<Weight> matching;

    /** Takes the terms' scorers and a weight without scores lazily, since most searches need neither. */
    TermSumWeight(
            Query query,
            IOFunction<LeafReaderContext, @Nullable ScorerSupplier> scorers,
            IOSupplier<TermScorers> terms,
            IOSupplier<Weight> matching) {
        super(query);
        this.scorers = scorers;
        this.terms = terms;
        this.matching = matching;
    }

    @Override
    public @Nullable ScorerSupplier scorerSupplier(LeafReaderContext context) throws IOException {
        return scorers.apply(context);
    }

    @Override
    public Explanation explain(LeafReaderContext context, int doc) throws IOException {
        Scorer hits = matching.get().scorer(context);
        return hits != null && hits.iterator().advance(doc) == doc
                ? terms.get().explain(context, doc)
                : Explanation.noMatch("no matching term");
    }

    @Override
    public @Nullable Matches matches(LeafReaderContext context, int doc) throws IOException {
        return matching.get().matches(context, doc);
    }

    @Override
    public boolean isCacheable(LeafReaderContext context) {
        return false;
    }
}
