package org.jeoul.search.exact;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.LongToIntFunction;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.Terms;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.SmallFloat;
import org.jeoul.similarity.Norms;

/**
 * One field of one segment, with a figure for each of its documents. A figure costs one pass and two or four bytes a
 * document; it is computed when first wanted, and shared by all readers of the segment until the segment closes.
 */
final class SegmentField {
    static final PerReader<Shared> SHARED = new PerReader<>();

    /** What can be known of each document. */
    enum Figure {
        /** The sum of its counts. */
        LENGTH,
        MAX_FREQUENCY,
        DISTINCT_TERMS,
        /** The length that a norm of either kind holds. */
        STORED_LENGTH,
        /** The length that stock Lucene reads from the norm's low byte. */
        ROUNDED_LENGTH
    }

    private record Key(String field, Figure figure) {}

    static final class Shared {
        private final Memo<Key, PerDocument> figures = new Memo<>();
        private final Memo<String, Boolean> normsBoundLengths = new Memo<>();
    }

    private final LeafReader reader;
    private final String field;
    private final Shared shared;

    SegmentField(LeafReader reader, String field) {
        this.reader = reader;
        this.field = field;
        this.shared = SHARED.get(reader.getCoreCacheHelper(), Shared::new);
    }

    /** Returns the figure by document, or nothing if the reader does not show the field. */
    PerDocument get(Figure figure) throws IOException {
        Terms terms = reader.terms(field);
        return terms == null
                ? PerDocument.NONE
                : shared.figures.get(new Key(field, figure), () -> compute(terms, figure));
    }

    private PerDocument compute(Terms terms, Figure figure) throws IOException {
        int[] values = new int[reader.maxDoc()];
        if (figure == Figure.LENGTH && hasWideNorms() && readWideNorms(values) == terms.getSumTotalTermFreq()) {
            return new PerDocument(values);
        }
        Arrays.fill(values, 0);
        PostingsBlocks postings = new PostingsBlocks();
        switch (figure) {
            case LENGTH ->
                postings.readAll(terms, (docs, freqs, size) -> {
                    for (int i = 0; i < size; i++) {
                        values[docs[i]] += (int) freqs[i];
                    }
                });
            case MAX_FREQUENCY ->
                postings.readAll(terms, (docs, freqs, size) -> {
                    for (int i = 0; i < size; i++) {
                        values[docs[i]] = Math.max(values[docs[i]], (int) freqs[i]);
                    }
                });
            case DISTINCT_TERMS ->
                postings.readAll(terms, (docs, freqs, size) -> {
                    for (int i = 0; i < size; i++) {
                        values[docs[i]]++;
                    }
                });
            case STORED_LENGTH -> readNorms(values, Norms::length);
            case ROUNDED_LENGTH -> readNorms(values, norm -> SmallFloat.byte4ToInt((byte) norm));
        }
        return new PerDocument(values);
    }

    /** Reads exact lengths from norms that store them, and returns their sum, or -1 if any norm is of another kind. */
    private long readWideNorms(int[] lengths) throws IOException {
        long sum = 0;
        NumericDocValues norms = reader.getNormValues(field);
        while (norms.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
            long norm = norms.longValue();
            int length = norm == 0 ? 0 : Norms.length(norm);
            if (norm != Norms.wide(length)) {
                return -1;
            }
            lengths[norms.docID()] = length;
            sum += length;
        }
        return sum;
    }

    private void readNorms(int[] lengths, LongToIntFunction decoder) throws IOException {
        Arrays.fill(lengths, 1);
        NumericDocValues norms = reader.getNormValues(field);
        while (norms != null && norms.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
            lengths[norms.docID()] = decoder.applyAsInt(norms.longValue());
        }
    }

    /** Whether the field's norms hold exact lengths. */
    boolean hasWideNorms() throws IOException {
        NumericDocValues norms = reader.getNormValues(field);
        while (norms != null && norms.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
            if (norms.longValue() != 0) {
                return Norms.isWide(norms.longValue());
            }
        }
        return false;
    }

    /**
     * Whether the stored impacts bound scores on true lengths. They do if the norms are all of one kind, and so
     * ordered like lengths, and none stands for more than the truth. Another Similarity's norms may be anything.
     */
    boolean impactsAreValid() throws IOException {
        return shared.normsBoundLengths.get(field, () -> {
            PerDocument lengths = get(Figure.LENGTH);
            boolean wide = hasWideNorms();
            NumericDocValues norms = reader.getNormValues(field);
            while (norms != null && norms.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                long norm = norms.longValue();
                int length = lengths.get(norms.docID());
                boolean sameKind = wide ? Norms.isWide(norm) : norm == (byte) norm;
                if (length > 0 && (!sameKind || Norms.length(norm) > length)) {
                    return false;
                }
            }
            return true;
        });
    }
}
