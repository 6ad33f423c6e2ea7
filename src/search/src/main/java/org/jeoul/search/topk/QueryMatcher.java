package org.jeoul.search.topk;

import java.io.IOException;
import java.util.Arrays;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.TwoPhaseIterator;
import org.apache.lucene.util.FixedBitSet;
import org.apache.lucene.util.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Matches the documents of a Lucene query. Its scorer is made when first needed, which may be never. */
final class QueryMatcher extends Matcher {
    /** Advancing to a document takes about as long as reading this many in bulk. Under a filter that passes one in ten, never reading in bulk doubled the time, and always cost 5%. */
    private static final int ADVANCE_COST = 8;

    private final IOSupplier<@Nullable ScorerSupplier> source;
    private final int maxDoc;
    private final long cost;
    private @Nullable ScorerSupplier supplier;
    private @Nullable DocIdSetIterator approximation;
    private @Nullable TwoPhaseIterator confirmation;

    /** Only a query that every hit must match is worth looking up for its cost. Any other is taken to be rare. */
    QueryMatcher(IOSupplier<@Nullable ScorerSupplier> source, int maxDoc, boolean necessary) throws IOException {
        this.source = source;
        this.maxDoc = maxDoc;
        this.supplier = necessary ? source.get() : null;
        this.cost = supplier != null ? Math.min(supplier.cost(), maxDoc) : necessary ? 0 : 1;
    }

    @Override
    long cost() {
        return cost;
    }

    @Override
    boolean isCheap() {
        return false;
    }

    @Override
    boolean retain(Selection selection, long[] bits) throws IOException {
        DocIdSetIterator docs = approximation();
        int firstDoc = selection.firstDoc(0);
        if (docs.docID() < firstDoc) {
            docs.advance(firstDoc);
        }
        if (docs.docID() - firstDoc >= Window.SIZE) {
            return false;
        }
        if (confirmation == null
                && selection.isWhole()
                && asked(bits) * ADVANCE_COST > docs.cost() / Window.count(maxDoc)) {
            Arrays.fill(selection.scratch, 0);
            int end = (int) Math.min(maxDoc, (long) firstDoc + Window.SIZE);
            docs.intoBitSet(end, new FixedBitSet(selection.scratch, Window.SIZE), firstDoc);
            return selection.and(bits, selection.scratch, 0);
        }
        for (int i = 0; i < selection.size; i++) {
            bits[i] = matching(docs, selection.firstDoc(i), bits[i]);
        }
        return selection.any(bits);
    }

    private static long asked(long[] bits) {
        long count = 0;
        for (int i = 0; i < Window.WORDS; i++) {
            count += Long.bitCount(bits[i]);
        }
        return count;
    }

    private long matching(DocIdSetIterator docs, int firstDoc, long asked) throws IOException {
        long matching = 0;
        for (long rest = asked; rest != 0 && docs.docID() - firstDoc < Long.SIZE; rest &= rest - 1) {
            int doc = firstDoc + Long.numberOfTrailingZeros(rest);
            int next = docs.docID() < doc ? docs.advance(doc) : docs.docID();
            if (next == doc && (confirmation == null || confirmation.matches())) {
                matching |= 1L << doc;
            }
        }
        return matching;
    }

    private DocIdSetIterator approximation() throws IOException {
        if (approximation == null) {
            supplier = supplier != null ? supplier : source.get();
            if (supplier == null) {
                approximation = DocIdSetIterator.empty();
                return approximation;
            }
            Scorer scorer = supplier.get(Long.MAX_VALUE);
            confirmation = scorer.twoPhaseIterator();
            approximation = confirmation == null ? scorer.iterator() : confirmation.approximation();
        }
        return approximation;
    }
}
