package org.jeoul.search.exact;

import java.io.IOException;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.FixedBitSet;

/** The deleted documents of one segment, and what they add to Lucene's statistics. Shared until they change. */
public final class Deletions {
    private static final PerReader<Deletions> SHARED = new PerReader<>();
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

    /** In ascending order. */
    private final int[] docs;

    private final long[] words;
    private final Memo<Term, Count> terms = new Memo<>(REMEMBERED_TERMS);

    private Deletions(Bits live, int maxDoc) {
        FixedBitSet deleted = new FixedBitSet(maxDoc);
        deleted.set(0, maxDoc);
        live.applyMask(deleted, 0);
        deleted.flip(0, maxDoc);
        this.words = deleted.getBits();
        this.docs = new int[deleted.cardinality()];
        for (int i = 0; i < docs.length; i++) {
            docs[i] = deleted.nextSetBit(i == 0 ? 0 : docs[i - 1] + 1);
        }
    }

    static Deletions of(LeafReader reader, Bits live) {
        return SHARED.get(reader.getReaderCacheHelper(), () -> new Deletions(live, reader.maxDoc()));
    }

    /** Returns a bit for each of the 64 documents from {@code 64 * index} on, set if it is deleted. */
    public long word(int index) {
        return index < words.length ? words[index] : 0;
    }

    /** Returns 1 for a deleted document and 0 for a live one. */
    public int count(int doc) {
        return (int) (words[doc >>> 6] >>> doc) & 1;
    }

    Count ofField(PerDocument lengths) {
        long documents = 0;
        long tokens = 0;
        for (int doc : docs) {
            documents += Integer.signum(lengths.get(doc));
            tokens += lengths.get(doc);
        }
        return new Count(documents, tokens);
    }

    Count ofTerm(LeafReader reader, Term term) throws IOException {
        TermsEnum found = Terms.getTerms(reader, term.field()).iterator();
        if (!found.seekExact(term.bytes())) {
            return Count.ZERO;
        }
        return found.docFreq() < REMEMBERED_DOC_FREQ ? count(found) : terms.get(term, () -> count(found));
    }

    private Count count(TermsEnum term) throws IOException {
        long[] sums = new long[2];
        new PostingsBlocks().read(term, (blockDocs, freqs, size) -> {
            for (int i = 0; i < size; i++) {
                if (count(blockDocs[i]) == 1) {
                    sums[0]++;
                    sums[1] += (long) freqs[i];
                }
            }
        });
        return new Count(sums[0], sums[1]);
    }
}
