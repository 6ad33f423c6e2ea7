package org.jeoul.opensearch;

import java.io.IOException;
import java.util.Map;
import org.apache.lucene.search.Query;
import org.jeoul.engine.Match;
import org.jeoul.engine.MatchQueries;
import org.jeoul.engine.Scorers;
import org.opensearch.common.xcontent.support.XContentMapValues;
import org.opensearch.core.common.io.stream.StreamInput;
import org.opensearch.core.common.io.stream.StreamOutput;
import org.opensearch.core.xcontent.XContentBuilder;
import org.opensearch.core.xcontent.XContentParser;
import org.opensearch.index.query.AbstractQueryBuilder;
import org.opensearch.index.query.QueryShardContext;

/** The {@code jeoul_match} query as OpenSearch parses it and sends it between nodes. */
final class JeoulMatchBuilder extends AbstractQueryBuilder<JeoulMatchBuilder> {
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
        this.match = Match.read(in::readString, in::readMap);
        this.scorers = scorers;
    }

    @Override
    protected void doWriteTo(StreamOutput out) throws IOException {
        match.write(out::writeString, out::writeMap);
    }

    @Override
    protected Query doToQuery(QueryShardContext context) throws IOException {
        return new MatchQueries(match, new SearchedShard(context), scorers).build();
    }

    @Override
    public String getWriteableName() {
        return Match.NAME;
    }

    @Override
    protected void doXContent(XContentBuilder json, Params params) throws IOException {
        printBoostAndQueryName(json.startObject(Match.NAME).mapContents(match.arguments()));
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
