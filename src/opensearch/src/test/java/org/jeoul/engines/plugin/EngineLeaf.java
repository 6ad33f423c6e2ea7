package org.jeoul.engines.plugin;

import org.apache.lucene.codecs.StoredFieldsReader;
import org.apache.lucene.index.LeafReader;
import org.opensearch.common.lucene.index.SequentialStoredFieldsLeafReader;

/** What OpenSearch demands of a wrapper around a segment. */
abstract class EngineLeaf extends SequentialStoredFieldsLeafReader {
    EngineLeaf(LeafReader in) {
        super(in);
    }

    @Override
    protected StoredFieldsReader doGetSequentialStoredFieldsReader(StoredFieldsReader reader) {
        return reader;
    }
}
