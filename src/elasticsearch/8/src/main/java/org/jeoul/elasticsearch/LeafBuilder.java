package org.jeoul.elasticsearch;

import java.io.IOException;
import org.elasticsearch.common.io.stream.StreamInput;
import org.elasticsearch.index.query.AbstractQueryBuilder;

/** What a query without subqueries extends in Elasticsearch 8. */
abstract class LeafBuilder<B extends LeafBuilder<B>> extends AbstractQueryBuilder<B> {
    LeafBuilder() {}

    LeafBuilder(StreamInput in) throws IOException {
        super(in);
    }
}
