package org.jeoul.search.topk;

import java.io.IOException;
import java.util.Arrays;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.BytesRef;
import org.jeoul.search.exact.LeafFormula;
import org.jeoul.search.exact.PostingsBatch;
import org.jeoul.search.exact.TermReader;

/** Reads terms from the index and quantizes their impacts, reusing its buffers from term to term. */
final class ImpactListReader {
    /** Keeps the unit above zero where all impacts are zero. */
    private static final float LEAST_RANGE = 1e-30f;

    private final PostingsBatch batch = new PostingsBatch();
    private float[] impacts = new float[0];

    /** Reads a token's postings in a segment, with their impacts under a formula. */
    ImpactList read(TermReader term, BytesRef token, int fields, int maxDoc, LeafFormula formula) throws IOException {
        int capacity = (int) Math.min(term.seek(token), maxDoc);
        if (capacity == 0) {
            return ImpactList.EMPTY;
        }
        impacts = impacts.length < capacity ? new float[capacity] : impacts;
        int[] postings = new int[capacity];
        int[] directory = new int[2 * Window.count(maxDoc) + 1];
        int size = 0;
        int window = 0;
        int countBits = 0;
        for (term.start(0); term.read(DocIdSetIterator.NO_MORE_DOCS, batch); size += batch.size) {
            formula.impacts(batch, impacts, size);
            countBits |= pack(postings, size);
            for (int i = 0; window < batch.docs[batch.size - 1] >>> Window.BITS; directory[2 * ++window] = size + i) {
                while (batch.docs[i] >>> Window.BITS <= window) {
                    i++;
                }
            }
        }
        while (window < Window.count(maxDoc)) {
            directory[2 * ++window] = size;
        }
        postings = size == capacity ? postings : Arrays.copyOf(postings, size);
        double unit = quantize(postings, directory);
        int[] counts = fields > 1 || countBits > Posting.MAX_COUNT ? readCounts(term, size, fields) : null;
        return new ImpactList(postings, counts, directory, unit, maxDoc, term.frequencies());
    }

    /** Appends the batch to the postings, and returns the bits that any of its counts has. */
    private int pack(int[] postings, int start) {
        int[] docs = batch.docs;
        int[] counts = batch.counts;
        int countBits = 0;
        // In place and then copied, since the JIT vectorizes a loop only if all its arrays have the same index.
        for (int i = 0; i < batch.size; i++) {
            countBits |= counts[i];
            counts[i] = Posting.of(docs[i], counts[i]);
        }
        System.arraycopy(counts, 0, postings, start, batch.size);
        return countBits;
    }

    /** Gives the postings their impacts, rounded up, and each window its greatest. Returns the unit. */
    private double quantize(int[] postings, int[] directory) {
        float[] exact = impacts;
        float greatest = LEAST_RANGE;
        for (int i = 0; i < postings.length; i++) {
            greatest = Math.max(greatest, exact[i]);
        }
        // A little wide, so that the greatest impact still fits in a byte when it is rounded up.
        float perUnit = (Posting.MAX_IMPACT - 0.001f) / greatest;
        for (int entry = 0; entry + 2 < directory.length; entry += 2) {
            int max = 0;
            for (int i = directory[entry], end = directory[entry + 2]; i < end; i++) {
                int posting = Posting.withImpact(postings[i], (int) (exact[i] * perUnit) + 1);
                postings[i] = posting;
                max = Math.max(max, posting);
            }
            directory[entry + 1] = Posting.impact(max);
        }
        return 1.0 / perUnit;
    }

    private int[] readCounts(TermReader term, int size, int fields) throws IOException {
        int[] counts = new int[Math.multiplyExact(size, fields)];
        term.start(0);
        for (int filled = 0; term.read(DocIdSetIterator.NO_MORE_DOCS, batch); filled += batch.size * fields) {
            System.arraycopy(batch.counts, 0, counts, filled, batch.size * fields);
        }
        return counts;
    }
}
