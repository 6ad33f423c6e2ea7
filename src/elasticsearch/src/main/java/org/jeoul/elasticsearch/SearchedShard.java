package org.jeoul.elasticsearch;

import java.util.Collection;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.search.similarities.Similarity;
import org.elasticsearch.common.lucene.Lucene;
import org.elasticsearch.common.lucene.search.Queries;
import org.elasticsearch.index.mapper.MappedFieldType;
import org.elasticsearch.index.query.SearchExecutionContext;
import org.elasticsearch.index.similarity.NonNegativeScoresSimilarity;
import org.jeoul.engine.FieldAnalyzer;
import org.jeoul.engine.FieldSimilarities;
import org.jeoul.engine.Shard;
import org.jspecify.annotations.Nullable;

/** A shard as Elasticsearch shows it to a query. */
record SearchedShard(SearchExecutionContext context) implements Shard {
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
        return context.getMatchingFieldNames(pattern);
    }

    @Override
    public FieldAnalyzer indexAnalyzer(String path) {
        return AnalysisParts.of(context.getMappingLookup().indexAnalyzer(path, unindexed -> Lucene.KEYWORD_ANALYZER));
    }

    @Override
    public FieldAnalyzer searchAnalyzer(String path) {
        return AnalysisParts.of(context.getFieldType(path).getTextSearchInfo().searchAnalyzer());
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
}
