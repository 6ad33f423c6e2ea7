package org.jeoul.elasticsearch;

import java.io.IOException;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.elasticsearch.TransportVersion;
import org.elasticsearch.common.io.stream.StreamInput;
import org.elasticsearch.common.io.stream.StreamOutput;
import org.elasticsearch.index.mapper.MappedFieldType;
import org.elasticsearch.index.query.SearchExecutionContext;
import org.elasticsearch.xcontent.ConstructingObjectParser;
import org.elasticsearch.xcontent.ParseField;
import org.elasticsearch.xcontent.XContentBuilder;
import org.elasticsearch.xcontent.XContentParser;
import org.jeoul.engine.Match;

/** The {@code jeoul_match} query as Elasticsearch parses it and sends it between nodes. Lucene's scorers run it. */
final class JeoulMatchBuilder extends LeafBuilder<JeoulMatchBuilder> {
    private static final ConstructingObjectParser<JeoulMatchBuilder, Void> PARSER = new ConstructingObjectParser<>(
            Match.NAME, values -> new JeoulMatchBuilder(new Match((String) values[0], (String) values[1])));

    static {
        PARSER.declareString(ConstructingObjectParser.constructorArg(), new ParseField("field"));
        PARSER.declareString(ConstructingObjectParser.constructorArg(), new ParseField("query"));
        declareStandardFields(PARSER);
    }

    private final Match match;

    private JeoulMatchBuilder(Match match) {
        this.match = match;
    }

    JeoulMatchBuilder(StreamInput in) throws IOException {
        super(in);
        this.match = new Match(in.readString(), in.readString());
    }

    static JeoulMatchBuilder parse(XContentParser parser) {
        return PARSER.apply(parser, null);
    }

    @Override
    protected Query doToQuery(SearchExecutionContext shard) throws IOException {
        MappedFieldType field = shard.getFieldType(match.field());
        if (field == null) {
            return new MatchNoDocsQuery("unmapped field [" + match.field() + "]");
        }
        match.checkField(field.typeName(), field.isSearchable());
        Analyzer analyzer = field.getTextSearchInfo().searchAnalyzer().analyzer();
        return match.booleanQuery(field.name(), analyzer, shard::isFieldMapped);
    }

    @Override
    public String getWriteableName() {
        return Match.NAME;
    }

    @Override
    public TransportVersion getMinimalSupportedVersion() {
        return TransportVersion.zero();
    }

    @Override
    protected void doWriteTo(StreamOutput out) throws IOException {
        out.writeString(match.field());
        out.writeString(match.text());
    }

    @Override
    protected void doXContent(XContentBuilder json, Params params) throws IOException {
        boostAndQueryNameToXContent(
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
