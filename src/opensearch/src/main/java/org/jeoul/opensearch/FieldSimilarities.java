package org.jeoul.opensearch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.lucene.search.similarities.PerFieldSimilarityWrapper;
import org.apache.lucene.search.similarities.Similarity;
import org.jeoul.korean.QueryTerm;
import org.jeoul.similarity.Models;
import org.jspecify.annotations.Nullable;
import org.opensearch.index.query.QueryShardContext;
import org.opensearch.index.similarity.NonNegativeScoresSimilarity;

/**
 * The similarities of a query's fields, without the engine's wrapper, which would hide our models from the fast path.
 * It is a value, so that the engine's query cache can recognise a query, and it keeps no mapping alive there.
 */
final class FieldSimilarities extends PerFieldSimilarityWrapper {
    private final Map<String, Similarity> byField = new HashMap<>();

    private FieldSimilarities() {}

    static Similarity of(QueryShardContext shard, List<QueryTerm> terms) {
        PerFieldSimilarityWrapper mapped = (PerFieldSimilarityWrapper) shard.getSearchSimilarity();
        FieldSimilarities similarities = new FieldSimilarities();
        for (QueryTerm term : terms) {
            similarities.byField.computeIfAbsent(term.term().field(), field -> unwrap(mapped.get(field)));
        }
        return similarities;
    }

    /** Another plugin's similarity stays under the engine's guard. */
    private static Similarity unwrap(Similarity similarity) {
        return similarity instanceof NonNegativeScoresSimilarity guard
                        && Models.behind(guard.getDelegate(), "").isPresent()
                ? guard.getDelegate()
                : similarity;
    }

    @Override
    public Similarity get(String field) {
        return Objects.requireNonNull(byField.get(field), field);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FieldSimilarities that && byField.equals(that.byField);
    }

    @Override
    public int hashCode() {
        return byField.hashCode();
    }
}
