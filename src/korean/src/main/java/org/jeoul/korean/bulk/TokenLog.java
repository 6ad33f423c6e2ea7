package org.jeoul.korean.bulk;

import java.io.IOException;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.index.Terms;
import org.apache.lucene.util.ArrayUtil;

/** Notes one field's tokens as term ids, in order, and inverts them at the end by a counting sort. */
public final class TokenLog {
    private static final int BATCH = 128;

    private final TermIds terms = new TermIds();
    private int[] ids = new int[1024];
    private int size;
    /** Where each document's tokens end in {@link #ids}; zero for a document without the field. */
    private int[] documentEnds = new int[16];

    private char[] batchChars = new char[1024];
    private final int[] batchStarts = new int[BATCH + 1];
    private final int[] batchHashes = new int[BATCH];
    private int batchSize;

    @SuppressWarnings("UnusedVariable") // keeps the JIT from dropping the reads that warm the cache
    private long touched;

    /** Returns the number of tokens. Documents come in order. */
    public int add(int document, TokenStream tokens) throws IOException {
        int before = size;
        CharTermAttribute term = tokens.getAttribute(CharTermAttribute.class);
        tokens.reset();
        while (tokens.incrementToken()) {
            int start = batchStarts[batchSize];
            int end = start + term.length();
            batchChars = ArrayUtil.grow(batchChars, end);
            System.arraycopy(term.buffer(), 0, batchChars, start, term.length());
            batchHashes[batchSize] = TermIds.hash(batchChars, start, end);
            batchStarts[++batchSize] = end;
            if (batchSize == BATCH) {
                numberBatch();
            }
        }
        tokens.end();
        numberBatch();
        documentEnds = ArrayUtil.grow(documentEnds, document + 1);
        documentEnds[document] = size;
        return size - before;
    }

    private void numberBatch() {
        for (int i = 0; i < batchSize; i++) {
            touched += terms.touch(batchHashes[i]);
        }
        if (size + batchSize > ids.length) {
            ids = ArrayUtil.grow(ids, size + batchSize + size / 2);
        }
        for (int i = 0; i < batchSize; i++) {
            ids[size++] = terms.id(batchChars, batchStarts[i], batchStarts[i + 1], batchHashes[i]);
        }
        batchSize = 0;
    }

    /** The memory in use, and what {@link #invert} will add. */
    public long bytes() {
        return terms.bytes() + 4L * (ids.length + size + documentEnds.length) + 16L * terms.size();
    }

    public Terms invert() {
        int[] cursors = new int[terms.size()];
        for (int i = 0; i < size; i++) {
            cursors[ids[i]]++;
        }
        int[] order = terms.sorted();
        int[] starts = new int[order.length + 1];
        for (int i = 0; i < order.length; i++) {
            starts[i + 1] = starts[i] + cursors[order[i]];
            cursors[order[i]] = starts[i];
        }
        int[] documents = new int[size];
        for (int document = 0, i = 0; i < size; document++) {
            for (; i < documentEnds[document]; i++) {
                documents[cursors[ids[i]]++] = document;
            }
        }
        return new SortedTerms(terms, order, starts, documents);
    }
}
