package org.jeoul.search.exact;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** Walks a field's terms in byte order, each with the live documents that hold it. Not thread-safe. */
public final class LivePostings {
    private final List<Segment> current = new ArrayList<>();
    private final PriorityQueue<Segment> waiting = new PriorityQueue<>(
            Comparator.comparing((Segment segment) -> segment.term).thenComparingInt(segment -> segment.docBase));
    private int[] docs = new int[0];
    private int[] freqs = new int[0];
    private int size;
    private int storedSize;

    private final class Segment implements PostingsBlocks.Sink {
        private final PostingsBlocks blocks = new PostingsBlocks();
        private final TermsEnum terms;
        private final int docBase;
        private final @Nullable Bits live;
        private BytesRef term = new BytesRef();

        Segment(LeafReaderContext leaf, String field) throws IOException {
            this.terms = Terms.getTerms(leaf.reader(), field).iterator();
            this.docBase = leaf.docBase;
            this.live = leaf.reader().getLiveDocs();
        }

        @Override
        public void accept(int[] blockDocs, float[] blockFreqs, int blockSize) {
            docs = ArrayUtil.grow(docs, size + blockSize);
            freqs = ArrayUtil.grow(freqs, size + blockSize);
            int end = size;
            for (int i = 0; i < blockSize; i++) {
                docs[end] = docBase + blockDocs[i];
                freqs[end] = (int) blockFreqs[i];
                end += live == null || live.get(blockDocs[i]) ? 1 : 0;
            }
            size = end;
            storedSize += blockSize;
        }
    }

    /** Starts before the first term of the field. */
    public LivePostings(IndexReader reader, String field) throws IOException {
        for (LeafReaderContext leaf : reader.leaves()) {
            current.add(new Segment(leaf, field));
        }
    }

    /** Moves to the next term that a live document holds, and returns whether there is one. */
    public boolean nextTerm() throws IOException {
        do {
            for (Segment segment : current) {
                BytesRef next = segment.terms.next();
                if (next != null) {
                    segment.term = next;
                    waiting.add(segment);
                }
            }
            current.clear();
            size = 0;
            storedSize = 0;
            while (!waiting.isEmpty()
                    && (current.isEmpty() || waiting.element().term.equals(term()))) {
                Segment segment = waiting.remove();
                current.add(segment);
                segment.blocks.read(segment.terms, segment);
            }
        } while (size == 0 && !current.isEmpty());
        return size > 0;
    }

    /** Returns the term, whose bytes are valid until the next move. */
    public BytesRef term() {
        return current.getFirst().term;
    }

    /** Returns the number of live documents that hold the term. */
    public int size() {
        return size;
    }

    /** Returns the i-th of those documents, in ascending order. */
    public int doc(int i) {
        return docs[i];
    }

    /** Returns the term's count in the i-th of those documents. */
    public int freq(int i) {
        return freqs[i];
    }

    /** Returns the number of documents that hold the term, deleted ones included. */
    public int sizeWithDeleted() {
        return storedSize;
    }

    long totalFreq() {
        return Arrays.stream(freqs, 0, size).asLongStream().sum();
    }
}
