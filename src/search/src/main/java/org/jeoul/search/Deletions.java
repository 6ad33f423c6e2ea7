package org.jeoul.search;

import java.io.IOException;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.Bits;

/** What the deleted documents of one segment add to Lucene's statistics. Shared until they change. */
final class Deletions {
    private static final PerReader<Shared> SHARED = new PerReader<>(Shared::new);
    private static final int REMEMBERED_TERMS = 1 << 16;
    /** Fewer postings than this are counted again in the time that a look-up would save. */
    private static final int REMEMBERED_DOC_FREQ = 128;

    /** A number of documents, and of tokens in them. */
    record Count(long documents, long tokens) {
        static final Count ZERO = new Count(0, 0);

        Count plus(Count other) {
            return new Count(documents + other.documents, tokens + other.tokens);
        }
    }

    private static final class Shared {
        private final Memo<String, Count> fields = new Memo<>();
        private final Memo<Term, Count> terms = new Memo<>(REMEMBERED_TERMS);
    }

    private final LeafReader reader;
    private final Bits live;
    private final Shared shared;

    Deletions(LeafReader reader, Bits live) {
        this.reader = reader;
        this.live = live;
        this.shared = SHARED.get(reader.getReaderCacheHelper());
    }

    Count ofField(String field, SegmentField figures) throws IOException {
        return shared.fields.get(field, () -> {
            int[] lengths = figures.get(SegmentField.Figure.LENGTH);
            long documents = 0;
            long tokens = 0;
            for (int doc = 0; doc < lengths.length; doc++) {
                if (!live.get(doc) && lengths[doc] > 0) {
                    documents++;
                    tokens += lengths[doc];
                }
            }
            return new Count(documents, tokens);
        });
    }

    Count ofTerm(Term term) throws IOException {
        TermsEnum terms = Terms.getTerms(reader, term.field()).iterator();
        if (!terms.seekExact(term.bytes())) {
            return Count.ZERO;
        }
        return terms.docFreq() < REMEMBERED_DOC_FREQ ? count(terms) : shared.terms.get(term, () -> count(terms));
    }

    private Count count(TermsEnum term) throws IOException {
        long[] sums = new long[2];
        new PostingsBlocks().read(term, (docs, freqs, size) -> {
            for (int i = 0; i < size; i++) {
                if (!live.get(docs[i])) {
                    sums[0]++;
                    sums[1] += (long) freqs[i];
                }
            }
        });
        return new Count(sums[0], sums[1]);
    }
}
