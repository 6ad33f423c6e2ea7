package org.jeoul.search.exact;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.lucene.index.LeafReader;

/**
 * Hands out a {@link TermReader} for each {@link FieldGroup} of one segment. A reader takes kilobytes, so a query shares
 * one among all its terms. Not thread-safe.
 */
public final class TermReaders {
    private final LeafReader segment;
    private final Map<FieldGroup, TermReader> readers = new HashMap<>();

    public TermReaders(LeafReader segment) {
        this.segment = segment;
    }

    public TermReader of(FieldGroup fields) throws IOException {
        TermReader reader = readers.get(fields);
        if (reader == null) {
            reader = new TermReader(segment, fields);
            readers.put(fields, reader);
        }
        return reader;
    }
}
