package org.jeoul.engines.plugin;

import org.apache.lucene.codecs.StoredFieldsReader;
import org.apache.lucene.index.LeafReader;
import org.elasticsearch.common.lucene.index.SequentialStoredFieldsLeafReader;

/** What Elasticsearch demands of a wrapper around a segment. */
abstract class EngineLeaf extends SequentialStoredFieldsLeafReader {
    EngineLeaf(LeafReader in) {
        super(in);
    }

    @Override
    protected StoredFieldsReader doGetSequentialStoredFieldsReader(StoredFieldsReader reader) {
        return reader;
    }
}
