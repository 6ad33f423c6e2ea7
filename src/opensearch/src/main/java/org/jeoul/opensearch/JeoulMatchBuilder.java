package org.jeoul.opensearch;

import java.io.IOException;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.search.Query;
import org.jeoul.engine.Match;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.search.PostingsCache;
import org.opensearch.common.lucene.search.Queries;
import org.opensearch.core.ParseField;
import org.opensearch.core.common.io.stream.StreamInput;
import org.opensearch.core.common.io.stream.StreamOutput;
import org.opensearch.core.xcontent.ConstructingObjectParser;
import org.opensearch.core.xcontent.XContentBuilder;
import org.opensearch.core.xcontent.XContentParser;
import org.opensearch.index.mapper.MappedFieldType;
import org.opensearch.index.query.AbstractQueryBuilder;
import org.opensearch.index.query.QueryShardContext;

/** The {@code jeoul_match} query as OpenSearch parses it and sends it between nodes. */
final class JeoulMatchBuilder extends AbstractQueryBuilder<JeoulMatchBuilder> {
    private static final ConstructingObjectParser<JeoulMatchBuilder, PostingsCache> PARSER =
            new ConstructingObjectParser<>(
                    Match.NAME,
                    false,
                    (values, cache) -> new JeoulMatchBuilder(new Match((String) values[0], (String) values[1]), cache));

    static {
        PARSER.declareString(ConstructingObjectParser.constructorArg(), new ParseField("field"));
        PARSER.declareString(ConstructingObjectParser.constructorArg(), new ParseField("query"));
        declareStandardFields(PARSER);
    }

    private final Match match;
    private final PostingsCache cache;

    private JeoulMatchBuilder(Match match, PostingsCache cache) {
        this.match = match;
        this.cache = cache;
    }

    JeoulMatchBuilder(StreamInput in, PostingsCache cache) throws IOException {
        super(in);
        this.match = new Match(in.readString(), in.readString());
        this.cache = cache;
    }

    static JeoulMatchBuilder parse(XContentParser parser, PostingsCache cache) {
        return PARSER.apply(parser, cache);
    }

    @Override
    protected Query doToQuery(QueryShardContext shard) throws IOException {
        MappedFieldType field = shard.fieldMapper(match.field());
        if (field == null) {
            return Queries.newUnmappedFieldQuery(match.field());
        }
        match.checkField(field.typeName(), field.isSearchable());
        Analyzer analyzer = field.getTextSearchInfo().getSearchAnalyzer().analyzer();
        Match.Parts parts = match.parts(field.name(), analyzer, name -> shard.getFieldType(name) != null);
        BagOfWordsQuery.Builder query = new BagOfWordsQuery.Builder();
        parts.terms().forEach(term -> query.add(term.term(), term.weight()));
        return parts.filter(query.build()
                .withSimilarity(new FieldSimilarities(shard.getSearchSimilarity()))
                .withCache(cache));
    }

    @Override
    public String getWriteableName() {
        return Match.NAME;
    }

    @Override
    protected void doWriteTo(StreamOutput out) throws IOException {
        out.writeString(match.field());
        out.writeString(match.text());
    }

    @Override
    protected void doXContent(XContentBuilder json, Params params) throws IOException {
        printBoostAndQueryName(
                json.startObject(Match.NAME).field("field", match.field()).field("query", match.text()));
        json.endObject();
    }

    @Override
    protected boolean doEquals(JeoulMatchBuilder other) {
        return match.equals(other.match);
    }

    @Override
    protected int doHashCode() {
        return match.hashCode();
    }
}
