package org.jeoul.opensearch;

import java.util.Collection;
import java.util.function.Predicate;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.search.similarities.Similarity;
import org.jeoul.engine.FieldAnalyzer;
import org.jeoul.engine.FieldSimilarities;
import org.jeoul.engine.Shard;
import org.jspecify.annotations.Nullable;
import org.opensearch.common.lucene.search.Queries;
import org.opensearch.index.mapper.MappedFieldType;
import org.opensearch.index.query.QueryShardContext;
import org.opensearch.index.similarity.NonNegativeScoresSimilarity;
import org.opensearch.search.query.QueryPhase;

/** A shard as OpenSearch shows it to a query. */
record SearchedShard(QueryShardContext context) implements Shard {
    static FieldSimilarities unguarded(Similarity mapped) {
        return new FieldSimilarities(
                mapped, one -> one instanceof NonNegativeScoresSimilarity guard ? guard.getDelegate() : one);
    }

    @Override
    public @Nullable Field field(String name) {
        MappedFieldType type = context.getFieldType(name);
        return type == null ? null : new Field(type.name(), type.typeName(), type.isSearchable());
    }

    @Override
    public Collection<String> fieldNames(String pattern) {
        return context.simpleMatchToIndexNames(pattern);
    }

    @Override
    public FieldAnalyzer indexAnalyzer(String path) {
        return AnalysisParts.of(context.getFieldType(path).indexAnalyzer());
    }

    @Override
    public FieldAnalyzer searchAnalyzer(String path) {
        return AnalysisParts.of(context.getFieldType(path).getTextSearchInfo().getSearchAnalyzer());
    }

    @Override
    public FieldSimilarities similarities() {
        return unguarded(context.getSearchSimilarity());
    }

    @Override
    public @Nullable IndexReader reader() {
        return context.getIndexReader();
    }

    @Override
    public boolean isOnlyShard() {
        return context.getIndexSettings().getNumberOfShards() == 1;
    }

    @Override
    public int minimumShouldMatch(int words, String rule) {
        return Queries.calculateMinShouldMatch(words, rule);
    }

    @Override
    public Predicate<RuntimeException> unexpectedTimeout() {
        return QueryPhase.TimeExceededException.class::isInstance;
    }
}
