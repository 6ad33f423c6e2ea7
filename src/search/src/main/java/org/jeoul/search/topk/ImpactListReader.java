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
        int[] starts = new int[Window.count(maxDoc) + 1];
        int size = 0;
        int window = 0;
        int countBits = 0;
        for (term.start(0); term.read(DocIdSetIterator.NO_MORE_DOCS, batch); size += batch.size) {
            formula.impacts(batch, impacts, size);
            countBits |= pack(postings, size);
            for (int i = 0; window < batch.docs[batch.size - 1] >>> Window.BITS; starts[++window] = size + i) {
                while (batch.docs[i] >>> Window.BITS <= window) {
                    i++;
                }
            }
        }
        Arrays.fill(starts, window + 1, starts.length, size);
        postings = size == capacity ? postings : Arrays.copyOf(postings, size);
        double unit = quantize(postings);
        int[] counts = fields > 1 || countBits > Posting.MAX_COUNT ? readCounts(term, size, fields) : null;
        return new ImpactList(postings, counts, starts, unit, maxDoc, term.frequencies());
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

    /** Gives the postings their impacts, rounded up, and returns the unit. */
    private double quantize(int[] postings) {
        float[] exact = impacts;
        // Floats that are not negative are ordered like their bits, and a maximum of ints is the faster.
        int maxBits = Float.floatToRawIntBits(1e-30f);
        for (int i = 0; i < postings.length; i++) {
            maxBits = Math.max(maxBits, Float.floatToRawIntBits(exact[i]));
        }
        // A little wide, so that the greatest impact still fits in a byte when it is rounded up.
        float perUnit = (Posting.MAX_IMPACT - 0.001f) / Float.intBitsToFloat(maxBits);
        for (int i = 0; i < postings.length; i++) {
            postings[i] = Posting.withImpact(postings[i], (int) (exact[i] * perUnit) + 1);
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
