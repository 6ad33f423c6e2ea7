package org.jeoul.search.exact;

import java.io.IOException;
import java.util.Objects;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocAndFloatFeatureBuffer;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** Reads the postings of one token after another in a {@link FieldGroup} of one segment. Not thread-safe. */
public final class TermReader {
    private static final int MERGED_BATCH = 256;

    private final TermsEnum[] terms;
    private final int[] docFreqs;
    private final @Nullable PostingsEnum[] postings;

    /** The document that each field's postings are on. */
    private final int[] heads;

    private final DocAndFloatFeatureBuffer block = new DocAndFloatFeatureBuffer();

    public TermReader(LeafReader reader, FieldGroup fields) throws IOException {
        this.terms = new TermsEnum[fields.size()];
        this.docFreqs = new int[terms.length];
        this.postings = new PostingsEnum[terms.length];
        this.heads = new int[terms.length];
        for (int field = 0; field < terms.length; field++) {
            terms[field] = Terms.getTerms(reader, fields.name(field)).iterator();
        }
    }

    /** Moves to a token, and returns the number of its postings, counting a document once for each field. */
    public long seek(BytesRef token) throws IOException {
        long size = 0;
        for (int field = 0; field < terms.length; field++) {
            docFreqs[field] = terms[field].seekExact(token) ? terms[field].docFreq() : 0;
            size += docFreqs[field];
        }
        return size;
    }

    /** Returns Lucene's statistics of the token. */
    public StoredFrequencies frequencies() throws IOException {
        StoredFrequencies stored = new StoredFrequencies(terms.length);
        for (int field = 0; field < terms.length; field++) {
            stored.add(field, docFreqs[field], docFreqs[field] == 0 ? 0 : terms[field].totalTermFreq());
        }
        return stored;
    }

    /** Starts to read the token's postings at a document. */
    public void start(int from) throws IOException {
        for (int field = 0; field < terms.length; field++) {
            heads[field] = DocIdSetIterator.NO_MORE_DOCS;
            if (docFreqs[field] > 0) {
                PostingsEnum opened = terms[field].postings(postings[field], PostingsEnum.FREQS);
                postings[field] = opened;
                heads[field] = from == 0 ? opened.nextDoc() : opened.advance(from);
            }
        }
    }

    /** Returns the first document that is not yet read. */
    public int doc() {
        int first = DocIdSetIterator.NO_MORE_DOCS;
        for (int head : heads) {
            first = Math.min(first, head);
        }
        return first;
    }

    /** Reads the next postings before a document, and returns whether there were any. */
    public boolean read(int upTo, PostingsBatch batch) throws IOException {
        batch.size = 0;
        if (terms.length > 1) {
            merge(upTo, batch);
        } else if (heads[0] < upTo) {
            readBlock(Objects.requireNonNull(postings[0]), upTo, batch);
        }
        return batch.size > 0;
    }

    private void readBlock(PostingsEnum field, int upTo, PostingsBatch batch) throws IOException {
        field.nextPostings(upTo, block);
        heads[0] = field.docID();
        int size = block.size;
        batch.growNoCopy(size, 1);
        System.arraycopy(block.docs, 0, batch.docs, 0, size);
        float[] freqs = block.features;
        int[] counts = batch.counts;
        for (int i = 0; i < size; i++) {
            counts[i] = (int) freqs[i];
        }
        batch.size = size;
    }

    private void merge(int upTo, PostingsBatch batch) throws IOException {
        batch.growNoCopy(MERGED_BATCH, terms.length);
        for (int doc = doc(); doc < upTo && batch.size < MERGED_BATCH; doc = doc()) {
            for (int field = 0; field < terms.length; field++) {
                int count = 0;
                if (heads[field] == doc) {
                    PostingsEnum holding = Objects.requireNonNull(postings[field]);
                    count = holding.freq();
                    heads[field] = holding.nextDoc();
                }
                batch.counts[batch.size * terms.length + field] = count;
            }
            batch.docs[batch.size++] = doc;
        }
    }
}
