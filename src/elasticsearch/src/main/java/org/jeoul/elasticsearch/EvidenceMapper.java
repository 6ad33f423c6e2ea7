package org.jeoul.elasticsearch;

import java.io.IOException;
import java.util.Map;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.elasticsearch.common.lucene.Lucene;
import org.elasticsearch.index.analysis.AnalyzerScope;
import org.elasticsearch.index.analysis.NamedAnalyzer;
import org.elasticsearch.index.mapper.DocumentParserContext;
import org.elasticsearch.index.mapper.FieldMapper;
import org.elasticsearch.index.mapper.MappedFieldType;
import org.elasticsearch.index.mapper.TextSearchInfo;
import org.elasticsearch.index.mapper.ValueFetcher;
import org.elasticsearch.index.query.SearchExecutionContext;
import org.elasticsearch.xcontent.XContentBuilder;
import org.jeoul.engine.TextType;
import org.jeoul.korean.Evidence;
import org.jspecify.annotations.Nullable;

/** A subfield of {@code jeoul_text}. The engine knows its analyzer and similarity, and searches it for no query. */
final class EvidenceMapper extends FieldMapper {
    private final NamedAnalyzer analyzer;

    EvidenceMapper(Evidence evidence, MappedFieldType text, NamedAnalyzer morphemes) {
        super(evidence.field("").substring(1), new Type(evidence, text), BuilderParams.empty());
        analyzer = new NamedAnalyzer(
                morphemes.name(),
                AnalyzerScope.INDEX,
                AnalysisParts.of(morphemes).of(evidence));
    }

    @Override
    public Map<String, NamedAnalyzer> indexAnalyzers() {
        return Map.of(fullPath(), analyzer);
    }

    @Override
    protected void parseCreateField(DocumentParserContext context) throws IOException {
        TextType.evidence(fullPath(), context.parser().textOrNull()).ifPresent(context.doc()::add);
    }

    /** It is made anew with its field. */
    @Override
    public @Nullable Builder getMergeBuilder() {
        return null;
    }

    @Override
    protected void doXContentBody(XContentBuilder json, Params params) throws IOException {
        json.field("type", contentType());
    }

    @Override
    protected String contentType() {
        return TextType.EVIDENCE_NAME;
    }

    private static final class Type extends UnindexedType {
        Type(Evidence evidence, MappedFieldType text) {
            super(
                    evidence.field(text.name()),
                    new TextSearchInfo(
                            TextType.EVIDENCE_OPTIONS,
                            text.getTextSearchInfo().similarity(),
                            Lucene.KEYWORD_ANALYZER,
                            Lucene.KEYWORD_ANALYZER));
        }

        @Override
        public String typeName() {
            return TextType.EVIDENCE_NAME;
        }

        /** This leaves the field out of every pattern of field names. */
        @Override
        public boolean mayExistInIndex(SearchExecutionContext context) {
            return false;
        }

        @Override
        public Query termQuery(Object value, @Nullable SearchExecutionContext context) {
            throw new IllegalArgumentException(TextType.whyNotSearchable(name()));
        }

        @Override
        public Query existsQuery(SearchExecutionContext context) {
            return new MatchNoDocsQuery(TextType.whyNotSearchable(name()));
        }

        @Override
        public ValueFetcher valueFetcher(SearchExecutionContext context, @Nullable String format) {
            return ValueFetcher.EMPTY;
        }
    }
}
