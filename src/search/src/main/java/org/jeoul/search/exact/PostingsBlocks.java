package org.jeoul.search.exact;

import java.io.IOException;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocAndFloatFeatureBuffer;
import org.apache.lucene.search.DocIdSetIterator;
import org.jspecify.annotations.Nullable;

/** Reads postings a block at a time, which is several times as fast as one by one. */
final class PostingsBlocks {
    private final DocAndFloatFeatureBuffer block = new DocAndFloatFeatureBuffer();
    private @Nullable PostingsEnum postings;

    /** Receives {@code size} documents with their counts. */
    interface Sink {
        void accept(int[] docs, float[] freqs, int size);
    }

    /** Reads the postings of the term that the enum is on. */
    void read(TermsEnum term, Sink sink) throws IOException {
        PostingsEnum current = term.postings(postings, PostingsEnum.FREQS);
        postings = current;
        current.nextDoc();
        while (current.docID() != DocIdSetIterator.NO_MORE_DOCS) {
            current.nextPostings(DocIdSetIterator.NO_MORE_DOCS, block);
            sink.accept(block.docs, block.features, block.size);
        }
    }

    /** Reads the postings of every term. */
    void readAll(Terms terms, Sink sink) throws IOException {
        TermsEnum term = terms.iterator();
        while (term.next() != null) {
            read(term, sink);
        }
    }
}
