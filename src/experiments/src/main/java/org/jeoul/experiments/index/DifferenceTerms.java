package org.jeoul.experiments.index;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import java.io.IOException;
import java.util.Arrays;
import org.apache.lucene.index.FilterLeafReader.FilterTerms;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.SmallFloat;
import org.jeoul.similarity.Norms;

/** The terms of one field of a segment, less those of another whose text it includes. */
final class DifferenceTerms extends FilterTerms {
    private final Terms part;
    private final int[] lengths;
    private final int docCount;
    private long sumDocFreq;

    /** Reads all the postings once, for the lengths and the statistics. */
    DifferenceTerms(Terms whole, Terms part, int maxDoc) throws IOException {
        super(whole);
        this.part = part;
        lengths = new int[maxDoc];
        TermsEnum terms = iterator();
        PostingsEnum postings = null;
        while (terms.next() != null) {
            sumDocFreq += terms.docFreq();
            postings = terms.postings(postings, PostingsEnum.FREQS);
            for (int doc = postings.nextDoc(); doc != NO_MORE_DOCS; doc = postings.nextDoc()) {
                lengths[doc] += postings.freq();
            }
        }
        docCount = (int) Arrays.stream(lengths).filter(length -> length > 0).count();
    }

    @Override
    public TermsEnum iterator() throws IOException {
        return new DifferenceTermsEnum(in.iterator(), part.iterator());
    }

    @Override
    public long size() {
        return -1;
    }

    @Override
    public long getSumTotalTermFreq() throws IOException {
        return in.getSumTotalTermFreq() - part.getSumTotalTermFreq();
    }

    @Override
    public long getSumDocFreq() {
        return sumDocFreq;
    }

    @Override
    public int getDocCount() {
        return docCount;
    }

    @Override
    public boolean hasPositions() {
        return false;
    }

    @Override
    public boolean hasOffsets() {
        return false;
    }

    /** The norms that a writer would have stored for this field. */
    NumericDocValues norms(boolean wide) {
        return new NumericDocValues() {
            private int doc = -1;

            @Override
            public long longValue() {
                return wide ? Norms.wide(lengths[doc]) : SmallFloat.intToByte4(lengths[doc]);
            }

            @Override
            public boolean advanceExact(int target) {
                doc = target;
                return true;
            }

            @Override
            public int docID() {
                return doc;
            }

            @Override
            public int nextDoc() {
                return advance(doc + 1);
            }

            @Override
            public int advance(int target) {
                doc = target < lengths.length ? target : NO_MORE_DOCS;
                return doc;
            }

            @Override
            public long cost() {
                return lengths.length;
            }
        };
    }
}
