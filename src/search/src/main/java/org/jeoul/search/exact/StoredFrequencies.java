package org.jeoul.search.exact;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lucene's statistics of a token in each field of a {@link FieldGroup}. They count deleted documents. */
public final class StoredFrequencies {
    /** For each field, the number of documents and then the number of occurrences. */
    private final long[] values;

    /** Starts at zero. */
    public StoredFrequencies(int fields) {
        this.values = new long[2 * fields];
    }

    void add(int field, long docFreq, long totalFreq) {
        values[2 * field] += docFreq;
        values[2 * field + 1] += totalFreq;
    }

    /** Adds the statistics of another segment. */
    public void add(StoredFrequencies other) {
        for (int i = 0; i < other.values.length; i++) {
            values[i] += other.values[i];
        }
    }

    int docFreq(int field) {
        return (int) values[2 * field];
    }

    long totalFreq(int field) {
        return values[2 * field + 1];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StoredFrequencies stored && Arrays.equals(values, stored.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }
}
