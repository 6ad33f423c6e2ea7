package org.jeoul.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.IntsRef;

/** Reads terms from the index into the fast path's layouts, reusing its buffers from term to term. */
final class PostingsLoader {
    private final PostingsBlocks blocks = new PostingsBlocks();
    private final List<Column> columns = new ArrayList<>();
    private final Column union = new Column();
    private float[] gains = new float[0];

    /** Reads the postings, and bounds each by its gain under the formula. */
    TermPostings load(TermSource source, LeafFormula formula) throws IOException {
        if (source.maxSize() == 0) {
            return SparsePostings.EMPTY;
        }
        int fields = source.fields.length;
        for (int i = 0; i < fields; i++) {
            if (columns.size() == i) {
                columns.add(new Column());
            }
            columns.get(i).clear(source.stored.docFreqs()[i], 1);
            TermsEnum field = source.fields[i];
            if (field != null) {
                blocks.read(field, columns.get(i));
            }
        }
        Column all = fields == 1 ? columns.getFirst() : merge(fields, (int) Math.min(source.maxDoc, source.maxSize()));
        int size = all.size;
        int[] docs = all.docs;
        Frequencies counts = Frequencies.of(all.freqs, size * fields);
        if (gains.length < size) {
            gains = new float[docs.length];
        }
        float maxGain = 0;
        for (int i = 0; i < size; i++) {
            float gain = (float) formula.gain(formula.frequency(counts, i, docs[i]), docs[i]);
            gains[i] = gain;
            if (gain > maxGain) {
                maxGain = gain;
            }
        }
        CodedPostings coded = new CodedPostings(docs, gains, size, maxGain, source.stored);
        return DensePostings.suits(size, source.maxDoc, fields)
                ? new DensePostings(coded, counts, source.maxDoc, fields)
                : new SparsePostings(coded, counts);
    }

    private Column merge(int fields, int capacity) {
        union.clear(capacity, fields);
        int[] positions = new int[fields];
        for (; ; union.size++) {
            int doc = DocIdSetIterator.NO_MORE_DOCS;
            for (int i = 0; i < fields; i++) {
                doc = Math.min(doc, columns.get(i).doc(positions[i]));
            }
            if (doc == DocIdSetIterator.NO_MORE_DOCS) {
                return union;
            }
            union.docs[union.size] = doc;
            for (int i = 0; i < fields; i++) {
                Column column = columns.get(i);
                union.freqs[union.size * fields + i] =
                        column.doc(positions[i]) == doc ? column.freqs[positions[i]++] : 0;
            }
        }
    }

    /** Documents in order, with a count for each field. */
    private static final class Column implements PostingsBlocks.Sink {
        private int[] docs = IntsRef.EMPTY_INTS;
        private int[] freqs = IntsRef.EMPTY_INTS;
        private int size;

        void clear(int capacity, int fields) {
            docs = ArrayUtil.growNoCopy(docs, capacity);
            freqs = ArrayUtil.growNoCopy(freqs, Math.multiplyExact(capacity, fields));
            size = 0;
        }

        int doc(int index) {
            return index < size ? docs[index] : DocIdSetIterator.NO_MORE_DOCS;
        }

        @Override
        public void accept(int[] blockDocs, float[] blockFreqs, int blockSize) {
            System.arraycopy(blockDocs, 0, docs, size, blockSize);
            int[] counts = freqs;
            for (int i = 0, start = size; i < blockSize; i++) {
                counts[start + i] = (int) blockFreqs[i];
            }
            size += blockSize;
        }
    }
}
