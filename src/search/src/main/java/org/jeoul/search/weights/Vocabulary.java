package org.jeoul.search.weights;

import java.io.IOException;
import org.apache.lucene.index.IndexReader;
import org.jeoul.search.FieldWeights;
import org.jeoul.search.exact.LivePostings;

/** Walks the terms of a field that the model gives weights, in byte order. Not thread-safe. */
final class Vocabulary {
    final LivePostings postings;
    private final FieldWeights weights;

    Vocabulary(IndexReader reader, String field, FieldWeights weights) throws IOException {
        this.postings = new LivePostings(reader, field);
        this.weights = weights;
    }

    /** Moves {@link #postings} to the next term, and returns whether there is one. */
    boolean next() throws IOException {
        while (postings.nextTerm()) {
            if (weights.weighting().keeps(postings.term(), postings.size())) {
                return true;
            }
        }
        return false;
    }

    double idf() {
        return weights.weighting().idf(weights.countsDeleted() ? postings.sizeWithDeleted() : postings.size());
    }
}
