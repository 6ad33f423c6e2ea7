package org.jeoul.search.exact;

import java.io.IOException;
import java.util.Arrays;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.FilterScorer;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.util.ArrayUtil;
import org.jeoul.similarity.FormulaScorer;

/**
 * Scores a sum of terms straight from the index, one term after another into an accumulator for each document of a
 * window. It skips nothing, but its memory is bounded whatever the query: only one term's postings are open at a time.
 */
public final class TermAtATimeScorer extends FilterScorer {
    /** Windows start small and grow, so that a caller who wants one document, or watches the clock, waits little. */
    private static final int FIRST_WINDOW = 1 << 12;

    private static final int LARGEST_WINDOW = 1 << 18;
    private static final int GROWTH = 4;

    private final TermScorers terms;
    private final LeafReaderContext leaf;
    private final TermReaders readers;
    private final PostingsBatch postings = new PostingsBatch();

    /** For each term, a document before which it has no unread posting. */
    private final int[] nextDocs;

    private float[] scores = new float[0];
    private double[] sums = new double[0];
    private int windowStart;
    private int windowEnd;

    /** Scores the documents that {@code matches} iterates over. */
    public TermAtATimeScorer(TermScorers terms, LeafReaderContext leaf, Scorer matches) {
        super(matches);
        this.terms = terms;
        this.leaf = leaf;
        this.readers = new TermReaders(leaf.reader());
        this.nextDocs = new int[terms.size()];
    }

    @Override
    public float getMaxScore(int upTo) {
        return Float.MAX_VALUE;
    }

    @Override
    public float score() throws IOException {
        if (docID() >= windowEnd) {
            scoreWindow(docID());
        }
        return TermScorers.round(sums[docID() - windowStart]);
    }

    private void scoreWindow(int start) throws IOException {
        int size = Math.min(
                Math.clamp((long) GROWTH * sums.length, FIRST_WINDOW, LARGEST_WINDOW),
                leaf.reader().maxDoc() - start);
        windowStart = start;
        windowEnd = start + size;
        sums = sums.length < size ? new double[size] : sums;
        Arrays.fill(sums, terms.absentScore());
        for (int i = 0; i < terms.size(); i++) {
            FormulaScorer scorer = terms.scorer(i);
            if (scorer != null && nextDocs[i] < windowEnd) {
                nextDocs[i] = add(terms.term(i), scorer);
            }
        }
    }

    /** Adds a term's scores in the window, and returns its first document after it. */
    private int add(FieldTerm term, FormulaScorer scorer) throws IOException {
        TermReader reader = readers.of(term.fields());
        reader.seek(term.token());
        reader.start(windowStart);
        double absent = scorer.absentScore();
        while (reader.read(windowEnd, postings)) {
            scores = ArrayUtil.grow(scores, postings.size);
            term.formula().leaf(leaf.ord).score(scorer, postings, scores);
            for (int i = 0; i < postings.size; i++) {
                sums[postings.docs[i] - windowStart] += scores[i] - absent;
            }
        }
        return reader.doc();
    }
}
