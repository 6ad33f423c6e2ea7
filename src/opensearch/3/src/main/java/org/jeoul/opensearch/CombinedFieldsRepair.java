package org.jeoul.opensearch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.search.BooleanClause.Occur;
import org.jeoul.engine.FieldAnalyzer;
import org.opensearch.common.io.stream.BytesStreamOutput;
import org.opensearch.core.common.io.stream.NamedWriteableAwareStreamInput;
import org.opensearch.index.query.CombinedFieldsQueryBuilder;
import org.opensearch.index.query.Operator;
import org.opensearch.index.query.QueryBuilder;
import org.opensearch.index.query.QueryBuilderVisitor;
import org.opensearch.index.query.QueryShardContext;
import org.opensearch.index.search.QueryParserHelper;
import org.opensearch.index.shard.SearchOperationListener;
import org.opensearch.search.builder.SearchSourceBuilder;
import org.opensearch.search.internal.SearchContext;

/**
 * Under {@code and}, OpenSearch's {@code combined_fields} demands all the tokens at one position, and so both readings of
 * an ambiguous word. On fields with our analysis it is turned into {@code or} with every position required.
 */
final class CombinedFieldsRepair implements SearchOperationListener {
    @Override
    public void onPreQueryPhase(SearchContext search) {
        repair(search);
    }

    @Override
    public void onPreFetchPhase(SearchContext search) {
        repair(search);
    }

    private static void repair(SearchContext search) {
        SearchSourceBuilder request = search.request().source();
        if (request == null
                || request.query() == null
                || conjunctions(request.query()).isEmpty()) {
            return;
        }
        QueryShardContext shard = search.getQueryShardContext();
        try {
            QueryBuilder copy = copy(request.query(), shard); // other shards share the original
            for (CombinedFieldsQueryBuilder conjunction : conjunctions(copy)) {
                repair(conjunction, shard);
            }
            // Another plugin may have added to the query, as a security plugin adds its filter. That must not be
            // undone.
            if (!copy.equals(request.query())
                    && shard.toQuery(request.query())
                            .query()
                            .equals(search.parsedQuery().query())) {
                search.parsedQuery(shard.toQuery(copy));
                search.preProcess(true);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void repair(CombinedFieldsQueryBuilder query, QueryShardContext shard) throws IOException {
        // The engine demands one search analyzer of all the fields, so any of them tells.
        for (String field : QueryParserHelper.resolveMappingFields(shard, query.fieldToWeight())
                .keySet()) {
            if (shard.getFieldType(field).typeName().equals("text")) {
                FieldAnalyzer analyzer = new SearchedShard(shard).searchAnalyzer(field);
                if (analyzer.isKorean()) {
                    // The readings of a lone word are the query's only clauses, and would all be required again.
                    boolean isOneWord =
                            analyzer.countWords(field, query.queryValue().toString()) <= 1;
                    query.operator(Operator.OR).minimumShouldMatch(isOneWord ? "1" : "100%");
                }
                return;
            }
        }
    }

    private static QueryBuilder copy(QueryBuilder query, QueryShardContext shard) throws IOException {
        try (BytesStreamOutput out = new BytesStreamOutput()) {
            out.writeNamedWriteable(query);
            return new NamedWriteableAwareStreamInput(out.bytes().streamInput(), shard.getWriteableRegistry())
                    .readNamedWriteable(QueryBuilder.class);
        }
    }

    private static List<CombinedFieldsQueryBuilder> conjunctions(QueryBuilder query) {
        List<CombinedFieldsQueryBuilder> found = new ArrayList<>();
        query.visit(new QueryBuilderVisitor() {
            @Override
            public void accept(QueryBuilder part) {
                if (part instanceof CombinedFieldsQueryBuilder combined && combined.operator() == Operator.AND) {
                    found.add(combined);
                }
            }

            @Override
            public QueryBuilderVisitor getChildVisitor(Occur occur) {
                return this;
            }
        });
        return found;
    }
}
