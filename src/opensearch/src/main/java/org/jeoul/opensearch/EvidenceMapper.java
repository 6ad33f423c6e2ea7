package org.jeoul.opensearch;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.jeoul.engine.TextType;
import org.jeoul.korean.Evidence;
import org.jspecify.annotations.Nullable;
import org.opensearch.common.lucene.Lucene;
import org.opensearch.core.xcontent.XContentBuilder;
import org.opensearch.index.analysis.AnalyzerScope;
import org.opensearch.index.analysis.NamedAnalyzer;
import org.opensearch.index.mapper.FieldMapper;
import org.opensearch.index.mapper.MappedFieldType;
import org.opensearch.index.mapper.ParseContext;
import org.opensearch.index.mapper.StringFieldType;
import org.opensearch.index.mapper.TextSearchInfo;
import org.opensearch.index.mapper.ValueFetcher;
import org.opensearch.index.query.QueryShardContext;
import org.opensearch.index.query.QueryShardException;
import org.opensearch.search.lookup.SearchLookup;

/** A subfield of {@code jeoul_text}. The engine knows its analyzer and similarity, and searches it for no query. */
final class EvidenceMapper extends FieldMapper {
    EvidenceMapper(Evidence evidence, MappedFieldType text) {
        super(
                evidence.field("").substring(1),
                TextType.EVIDENCE_OPTIONS,
                new Type(evidence, text),
                MultiFields.empty(),
                CopyTo.empty());
    }

    @Override
    protected void parseCreateField(ParseContext context) throws IOException {
        Object value = context.externalValueSet()
                ? context.externalValue()
                : context.parser().textOrNull();
        TextType.evidence(name(), value).ifPresent(context.doc()::add);
    }

    @Override
    protected void mergeOptions(FieldMapper other, List<String> conflicts) {
        // It is made anew with its field.
    }

    @Override
    protected void doXContentBody(XContentBuilder json, boolean includeDefaults, Params params) throws IOException {
        json.field("type", contentType());
    }

    @Override
    protected String contentType() {
        return TextType.EVIDENCE_NAME;
    }

    private static final class Type extends StringFieldType {
        Type(Evidence evidence, MappedFieldType text) {
            super(
                    evidence.field(text.name()),
                    false,
                    false,
                    false,
                    new TextSearchInfo(
                            TextType.EVIDENCE_OPTIONS,
                            text.getTextSearchInfo().getSimilarity(),
                            Lucene.KEYWORD_ANALYZER,
                            Lucene.KEYWORD_ANALYZER),
                    Map.of());
            NamedAnalyzer morphemes = text.indexAnalyzer();
            setIndexAnalyzer(new NamedAnalyzer(
                    morphemes.name(),
                    AnalyzerScope.INDEX,
                    AnalysisParts.of(morphemes).of(evidence)));
        }

        @Override
        public String typeName() {
            return TextType.EVIDENCE_NAME;
        }

        /** This exception also leaves the field out of every pattern of field names. */
        @Override
        public Query termQuery(Object value, QueryShardContext context) {
            throw new QueryShardException(context, TextType.whyNotSearchable(name()));
        }

        @Override
        public Query existsQuery(QueryShardContext context) {
            return new MatchNoDocsQuery(TextType.whyNotSearchable(name()));
        }

        @Override
        public ValueFetcher valueFetcher(QueryShardContext context, SearchLookup lookup, @Nullable String format) {
            return source -> List.of();
        }
    }
}
