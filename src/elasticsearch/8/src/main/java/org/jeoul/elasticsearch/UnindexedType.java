package org.jeoul.elasticsearch;

import java.util.Map;
import org.elasticsearch.index.mapper.StringFieldType;
import org.elasticsearch.index.mapper.TextSearchInfo;

/** A type of text that the engine takes for not indexed, in Elasticsearch 8. */
abstract class UnindexedType extends StringFieldType {
    UnindexedType(String name, TextSearchInfo search) {
        super(name, false, false, false, search, Map.of());
    }
}
