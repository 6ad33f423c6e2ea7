package org.jeoul.search.plan;

import java.io.IOException;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.Weight;
import org.jeoul.search.topk.ImpactQuery;
import org.jeoul.search.topk.TopKSearch;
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

    private final Path path;
    private final Weight weight;
    private final @Nullable ImpactQuery impacts;

    Plan(Path path, Weight weight, @Nullable ImpactQuery impacts) {
        assert (path == Path.MAX_SCORE) == (impacts != null);
        this.path = path;
        this.weight = weight;
        this.impacts = impacts;
    }

    public Path path() {
        return path;
    }

    public Weight weight() {
        return weight;
    }

    /** Returns the top hits, or null if they are to be collected from the {@link #weight}. */
    public @Nullable TopDocs topK(@Nullable ScoreDoc after, int k) throws IOException {
        return impacts == null ? null : new TopKSearch(impacts, after, k).search();
    }

    @Override
    public Weight createWeight(IndexSearcher searcher, ScoreMode scoreMode, float boost) {
        assert scoreMode == ScoreMode.TOP_SCORES && boost == 1;
        return weight;
    }

    @Override
    public void visit(QueryVisitor visitor) {
        visitor.visitLeaf(this);
    }

    @Override
    public String toString(@Nullable String field) {
        return path + "(" + weight.getQuery().toString(field) + ")";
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
