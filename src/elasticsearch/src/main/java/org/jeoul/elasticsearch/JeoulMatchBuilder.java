package org.jeoul.elasticsearch;

import java.io.IOException;
import java.util.Map;
import org.apache.lucene.search.Query;
import org.elasticsearch.TransportVersion;
import org.elasticsearch.common.io.stream.StreamInput;
import org.elasticsearch.common.io.stream.StreamOutput;
import org.elasticsearch.common.xcontent.support.XContentMapValues;
import org.elasticsearch.index.query.SearchExecutionContext;
import org.elasticsearch.xcontent.XContentBuilder;
import org.elasticsearch.xcontent.XContentParser;
import org.jeoul.engine.Match;
import org.jeoul.engine.MatchQueries;
import org.jeoul.engine.Scorers;

/** The {@code jeoul_match} query as Elasticsearch parses it and sends it between nodes. */
final class JeoulMatchBuilder extends LeafBuilder<JeoulMatchBuilder> {
    private final Match match;
    private final Scorers scorers;

    JeoulMatchBuilder(XContentParser parser, Scorers scorers) throws IOException {
        Map<String, Object> body = parser.mapOrdered();
        boost((float) XContentMapValues.nodeDoubleValue(body.remove(BOOST_FIELD.getPreferredName()), DEFAULT_BOOST));
        queryName(XContentMapValues.nodeStringValue(body.remove(NAME_FIELD.getPreferredName())));
        this.match = new Match(body);
        this.scorers = scorers;
    }

    JeoulMatchBuilder(StreamInput in, Scorers scorers) throws IOException {
        super(in);
        this.match = Match.read(in::readString, in::readGenericMap);
        this.scorers = scorers;
    }

    @Override
    protected void doWriteTo(StreamOutput out) throws IOException {
        match.write(out::writeString, out::writeGenericMap);
    }

    @Override
    protected Query doToQuery(SearchExecutionContext context) throws IOException {
        return new MatchQueries(match, new SearchedShard(context), scorers).build();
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
    protected void doXContent(XContentBuilder json, Params params) throws IOException {
        boostAndQueryNameToXContent(json.startObject(Match.NAME).mapContents(match.arguments()));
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
