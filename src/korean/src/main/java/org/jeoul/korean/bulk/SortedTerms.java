package org.jeoul.korean.bulk;

import java.io.IOException;
import org.apache.lucene.index.BaseTermsEnum;
import org.apache.lucene.index.ImpactsEnum;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefBuilder;
import org.jspecify.annotations.Nullable;

/** An inverted {@link TokenLog} as a codec reads it at a flush: once, in order, and without statistics. */
final class SortedTerms extends Terms {
    private final TermIds terms;
    private final int[] order;
    private final int[] starts;
    /** For each term in order, a document's number once for each occurrence. */
    private final int[] documents;

    SortedTerms(TermIds terms, int[] order, int[] starts, int[] documents) {
        this.terms = terms;
        this.order = order;
        this.starts = starts;
        this.documents = documents;
    }

    @Override
    public TermsEnum iterator() {
        return new InOrder();
    }

    @Override
    public long size() {
        return order.length;
    }

    @Override
    public long getSumTotalTermFreq() {
        return documents.length;
    }

    @Override
    public long getSumDocFreq() {
        throw new UnsupportedOperationException();
    }

    @Override
    public int getDocCount() {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean hasFreqs() {
        return true;
    }

    @Override
    public boolean hasOffsets() {
        return false;
    }

    @Override
    public boolean hasPositions() {
        return false;
    }

    @Override
    public boolean hasPayloads() {
        return false;
    }

    private final class InOrder extends BaseTermsEnum {
        private final BytesRefBuilder term = new BytesRefBuilder();
        private int index = -1;

        @Override
        public @Nullable BytesRef next() {
            if (++index >= order.length) {
                return null;
            }
            terms.copyTerm(order[index], term);
            return term.get();
        }

        @Override
        public BytesRef term() {
            return term.get();
        }

        @Override
        public long ord() {
            return index;
        }

        @Override
        public long totalTermFreq() {
            return (long) starts[index + 1] - starts[index];
        }

        @Override
        public PostingsEnum postings(@Nullable PostingsEnum reuse, int flags) {
            return new Occurrences(starts[index], starts[index + 1]);
        }

        @Override
        public SeekStatus seekCeil(BytesRef text) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void seekExact(long ord) {
            throw new UnsupportedOperationException();
        }

        @Override
        public int docFreq() {
            throw new UnsupportedOperationException();
        }

        @Override
        public ImpactsEnum impacts(int flags) {
            throw new UnsupportedOperationException();
        }
    }

    private final class Occurrences extends PostingsEnum {
        private final int end;
        private int next;
        private int document = -1;
        private int frequency;

        Occurrences(int start, int end) {
            this.next = start;
            this.end = end;
        }

        @Override
        public int nextDoc() {
            document = next < end ? documents[next] : NO_MORE_DOCS;
            for (frequency = 0; next < end && documents[next] == document; next++) {
                frequency++;
            }
            return document;
        }

        @Override
        public int docID() {
            return document;
        }

        @Override
        public int freq() {
            return frequency;
        }

        @Override
        public int advance(int target) throws IOException {
            return slowAdvance(target);
        }

        @Override
        public long cost() {
            return (long) end - next;
        }

        @Override
        public int nextPosition() {
            return -1;
        }

        @Override
        public int startOffset() {
            return -1;
        }

        @Override
        public int endOffset() {
            return -1;
        }

        @Override
        public @Nullable BytesRef getPayload() {
            return null;
        }
    }
}
