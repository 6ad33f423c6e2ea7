package org.jeoul.similarity;

import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.util.BytesRef;

/**
 * Expert: what a formula knows about one field of a collection.
 *
 * @param documents all documents, empty ones included
 * @param documentsWithField documents that have a token in the field
 * @param totalLength the sum of their lengths
 * @param live whether deleted documents are left out
 * @param vocabulary all terms of the field, for the few models that weigh one term by the others
 */
public record FieldStatistics(
        long documents, long documentsWithField, long totalLength, boolean live, Vocabulary vocabulary) {

    /** Returns Lucene's statistics, which count deleted documents until a merge and have no vocabulary. */
    public static FieldStatistics of(CollectionStatistics lucene) {
        return new FieldStatistics(lucene.maxDoc(), lucene.docCount(), lucene.sumTotalTermFreq(), false, visitor -> {
            throw new IllegalStateException("Lucene's statistics have no vocabulary");
        });
    }

    /** A walk over the terms of a field. */
    @FunctionalInterface
    public interface Vocabulary {
        /** Visits each term, in byte order. */
        void forEach(Visitor visitor);
    }

    /** Receives one term, whose bytes are valid during the call only. */
    @FunctionalInterface
    public interface Visitor {
        /** Receives a term, the number of documents that hold it, and its count over all of them. */
        void visit(BytesRef term, long docFreq, long totalFreq);
    }
}
