package org.jeoul.search;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** One token in the fields of one segment, found in the terms dictionaries and ready to be read. */
final class TermSource {
    private final BytesRef token;
    private final int maxDoc;
    private final @Nullable TermsEnum[] fields;
    private final int[] docFreqs;
    private final long[] totalFreqs;

    TermSource(LeafReader reader, List<WeightedField> names, BytesRef token) throws IOException {
        this.token = token;
        this.maxDoc = reader.maxDoc();
        this.fields = new TermsEnum[names.size()];
        this.docFreqs = new int[names.size()];
        this.totalFreqs = new long[names.size()];
        for (int i = 0; i < fields.length; i++) {
            TermsEnum terms = Terms.getTerms(reader, names.get(i).name()).iterator();
            if (terms.seekExact(token)) {
                fields[i] = terms;
                docFreqs[i] = terms.docFreq();
                totalFreqs[i] = terms.totalTermFreq();
            }
        }
    }

    BytesRef token() {
        return token;
    }

    /** Returns the number of postings, counting a document once for each field. */
    long maxSize() {
        long sum = 0;
        for (int docFreq : docFreqs) {
            sum += docFreq;
        }
        return sum;
    }

    /** Whether these postings were read from the same fields that show the token now. */
    boolean agreesWith(TermPostings postings) {
        return maxSize() == 0 || Arrays.equals(docFreqs, postings.stored.docFreqs());
    }

    /** Reads the postings, and bounds each by its gain under the formula. */
    TermPostings read(LeafFormula formula) throws IOException {
        if (maxSize() == 0) {
            return SparsePostings.EMPTY;
        }
        Column[] columns = new Column[fields.length];
        for (int i = 0; i < fields.length; i++) {
            columns[i] = new Column(docFreqs[i]);
            TermsEnum field = fields[i];
            if (field != null) {
                new PostingsBlocks().read(field, columns[i]);
            }
        }
        Column all = columns.length == 1 ? columns[0] : Column.union(columns, (int) Math.min(maxDoc, maxSize()));
        Frequencies counts = Frequencies.of(all.freqs, all.size * fields.length);
        float[] gains = new float[all.size];
        for (int i = 0; i < all.size; i++) {
            gains[i] = (float) formula.gain(formula.frequency(counts, i, all.docs[i]), all.docs[i]);
        }
        CodedPostings coded = new CodedPostings(all.docs, gains, new TermPostings.Stored(docFreqs, totalFreqs));
        return DensePostings.suits(all.size, maxDoc, fields.length)
                ? new DensePostings(coded, counts, maxDoc, fields.length)
                : new SparsePostings(coded, counts);
    }

    /** Documents in order, ended by a sentinel, with a count for each field. */
    private static final class Column implements PostingsBlocks.Sink {
        private int[] docs;
        private int[] freqs;
        private int size;

        Column(int capacity) {
            docs = new int[capacity + 1];
            freqs = new int[capacity];
            docs[0] = DocIdSetIterator.NO_MORE_DOCS;
        }

        @Override
        public void accept(int[] blockDocs, float[] blockFreqs, int blockSize) {
            System.arraycopy(blockDocs, 0, docs, size, blockSize);
            for (int i = 0; i < blockSize; i++) {
                freqs[size + i] = (int) blockFreqs[i];
            }
            size += blockSize;
            docs[size] = DocIdSetIterator.NO_MORE_DOCS;
        }

        static Column union(Column[] columns, int capacity) {
            Column union = new Column(capacity);
            union.freqs = new int[Math.multiplyExact(capacity, columns.length)];
            int[] positions = new int[columns.length];
            for (; ; union.size++) {
                int doc = DocIdSetIterator.NO_MORE_DOCS;
                for (int i = 0; i < columns.length; i++) {
                    doc = Math.min(doc, columns[i].docs[positions[i]]);
                }
                union.docs[union.size] = doc;
                if (doc == DocIdSetIterator.NO_MORE_DOCS) {

                    return union;
                }
                for (int i = 0; i < columns.length; i++) {
                    if (columns[i].docs[positions[i]] == doc) {
                        union.freqs[union.size * columns.length + i] = columns[i].freqs[positions[i]++];
                    }
                }
            }
        }
    }
}
