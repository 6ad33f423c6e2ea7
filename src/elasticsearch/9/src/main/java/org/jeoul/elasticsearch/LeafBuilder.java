package org.jeoul.elasticsearch;

import java.io.IOException;
import org.elasticsearch.common.io.stream.StreamInput;
import org.elasticsearch.index.query.LeafQueryBuilder;

/** What a query without subqueries extends in Elasticsearch 9. */
abstract class LeafBuilder<B extends LeafBuilder<B>> extends LeafQueryBuilder<B> {
    LeafBuilder() {}

    LeafBuilder(StreamInput in) throws IOException {
        super(in);
    }
}
