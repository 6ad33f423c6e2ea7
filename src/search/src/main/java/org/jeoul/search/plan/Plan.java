package org.jeoul.search.plan;

import java.io.IOException;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * How one rewritten query will run. It is a query itself, so that Lucene's own search loop can run it as planned.
 */
public final class Plan extends Query {
    /** The ways to compute a query's scores. */
    public enum Path {
        MAX_SCORE,
        TERM_AT_A_TIME,
        LUCENE
    }

    /** Finds the k hits after a given one, or the first k, faster than a collector would. */
    interface TopK {
        TopDocs search(@Nullable ScoreDoc after, int k) throws IOException;
    }

    private final Path path;
    private final IOSupplier<Weight> weight;
    private final @Nullable TopK topK;

    Plan(Path path, IOSupplier<Weight> weight, @Nullable TopK topK) {
        this.path = path;
        this.weight = weight;
        this.topK = topK;
    }

    public Path path() {
        return path;
    }

    public Weight weight() throws IOException {
        return weight.get();
    }

    /** Returns the top hits, or null if they are to be collected from the {@link #weight}. */
    public @Nullable TopDocs topK(@Nullable ScoreDoc after, int k) throws IOException {
        return topK == null ? null : topK.search(after, k);
    }

    /** Returns a weight that need score only the best k hits, or null if the plan cannot find those ahead. */
    @Nullable
    Weight weightOfTop(int k) throws IOException {
        TopK search = topK;
        return search == null ? null : new TopHitsWeight(weight(), () -> search.search(null, k));
    }

    @Override
    public Weight createWeight(IndexSearcher searcher, ScoreMode scoreMode, float boost) throws IOException {
        assert scoreMode == ScoreMode.TOP_SCORES && boost == 1;
        return weight();
    }

    @Override
    public void visit(QueryVisitor visitor) {
        visitor.visitLeaf(this);
    }

    @Override
    public String toString(@Nullable String field) {
        return "Plan(" + path + ")";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Plan plan && weight.equals(plan.weight);
    }

    @Override
    public int hashCode() {
        return weight.hashCode();
    }
}
