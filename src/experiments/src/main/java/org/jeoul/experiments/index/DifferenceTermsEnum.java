package org.jeoul.experiments.index;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import java.io.IOException;
import org.apache.lucene.index.BaseTermsEnum;
import org.apache.lucene.index.FilterLeafReader.FilterPostingsEnum;
import org.apache.lucene.index.ImpactsEnum;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.SlowImpactsEnum;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** Subtracts the frequencies of a part from those of the whole, and hides what drops to zero. */
final class DifferenceTermsEnum extends BaseTermsEnum {
    private final TermsEnum whole;
    private final TermsEnum part;
    private boolean inPart;

    DifferenceTermsEnum(TermsEnum whole, TermsEnum part) {
        this.whole = whole;
        this.part = part;
    }

    /** Lines the part up with the whole, and says whether anything is left of the term. */
    private boolean remains() throws IOException {
        inPart = part.seekExact(whole.term());
        return totalTermFreq() > 0;
    }

    @Override
    public @Nullable BytesRef next() throws IOException {
        while (whole.next() != null) {
            if (remains()) {
                return whole.term();
            }
        }
        return null;
    }

    @Override
    public boolean seekExact(BytesRef term) throws IOException {
        return whole.seekExact(term) && remains();
    }

    @Override
    public SeekStatus seekCeil(BytesRef term) throws IOException {
        SeekStatus status = whole.seekCeil(term);
        if (status == SeekStatus.END || remains()) {
            return status;
        }
        return next() == null ? SeekStatus.END : SeekStatus.NOT_FOUND;
    }

    @Override
    public BytesRef term() throws IOException {
        return whole.term();
    }

    @Override
    public long totalTermFreq() throws IOException {
        return whole.totalTermFreq() - (inPart ? part.totalTermFreq() : 0);
    }

    @Override
    public int docFreq() throws IOException {
        int count = whole.docFreq();
        if (inPart) {
            PostingsEnum all = whole.postings(null, PostingsEnum.FREQS);
            PostingsEnum some = part.postings(null, PostingsEnum.FREQS);
            for (int doc = some.nextDoc(); doc != NO_MORE_DOCS; doc = some.nextDoc()) {
                count -= all.advance(doc) == doc && all.freq() == some.freq() ? 1 : 0;
            }
        }
        return count;
    }

    @Override
    public PostingsEnum postings(@Nullable PostingsEnum reuse, int flags) throws IOException {
        PostingsEnum all = whole.postings(reuse, PostingsEnum.FREQS);
        return inPart ? new Postings(all, part.postings(null, PostingsEnum.FREQS)) : all;
    }

    @Override
    public ImpactsEnum impacts(int flags) throws IOException {
        return new SlowImpactsEnum(postings(null, flags));
    }

    @Override
    public void seekExact(long ord) {
        throw new UnsupportedOperationException();
    }

    @Override
    public long ord() {
        throw new UnsupportedOperationException();
    }

    private static final class Postings extends FilterPostingsEnum {
        private final PostingsEnum part;
        private int freq;

        Postings(PostingsEnum whole, PostingsEnum part) {
            super(whole);
            this.part = part;
        }

        @Override
        public int freq() {
            return freq;
        }

        @Override
        public int nextDoc() throws IOException {
            return firstRemainingFrom(in.nextDoc());
        }

        @Override
        public int advance(int target) throws IOException {
            return firstRemainingFrom(in.advance(target));
        }

        private int firstRemainingFrom(int start) throws IOException {
            for (int doc = start; doc != NO_MORE_DOCS; doc = in.nextDoc()) {
                int partDoc = part.docID() < doc ? part.advance(doc) : part.docID();
                freq = in.freq() - (partDoc == doc ? part.freq() : 0);
                if (freq > 0) {
                    return doc;
                }
            }
            return NO_MORE_DOCS;
        }
    }
}
