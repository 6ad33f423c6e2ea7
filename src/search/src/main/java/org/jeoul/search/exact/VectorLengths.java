package org.jeoul.search.exact;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.util.Bits;
import org.jeoul.similarity.Basis;
import org.jeoul.similarity.VectorNorm;
import org.jeoul.similarity.Weighting;

/** Computes the length of each document's vector. It depends on the idf of all its terms, so a refresh changes it. */
final class VectorLengths {
    private static final int SMALL_COUNTS = 8;

    private VectorLengths() {}

    /** Returns the segments' formulas with their vector lengths, after one pass over the field's postings. */
    static List<SingleFieldFormula> normalise(
            IndexReader reader, String field, Weighting weighting, List<SingleFieldFormula> leaves) throws IOException {
        double[] sums = sums(reader, field, weighting, weighting.norm(), leaves, true);
        List<SingleFieldFormula> normalised = new ArrayList<>();
        for (LeafReaderContext leaf : reader.leaves()) {
            Bits live = leaf.reader().getLiveDocs();
            double[] lengths = new double[leaf.reader().maxDoc()];
            Arrays.setAll(
                    lengths,
                    doc -> live == null || live.get(doc)
                            ? weighting.norm().of(sums[leaf.docBase + doc])
                            : Double.POSITIVE_INFINITY);
            normalised.add(leaves.get(leaf.ord).normalisedBy(lengths));
        }
        return normalised;
    }

    /**
     * Adds up, for each document of the index, what the weights {@code idf * tf} of its terms give to a norm.
     *
     * @param live whether the idf counts live documents only
     */
    static double[] sums(
            IndexReader reader,
            String field,
            Weighting weighting,
            VectorNorm norm,
            List<? extends LeafFormula> leaves,
            boolean live)
            throws IOException {
        double[] sums = new double[reader.maxDoc()];
        // Where the tf depends on the count alone, nearly all of a term's postings add one of a few values.
        double[] bySmallCount = new double[weighting.basis() == Basis.NONE ? SMALL_COUNTS : 0];
        LivePostings postings = new LivePostings(reader, field);
        while (postings.nextTerm()) {
            if (!weighting.keeps(postings.term(), postings.size())) {
                continue;
            }
            double idf = weighting.idf(live ? postings.size() : postings.sizeWithDeleted());
            Arrays.setAll(bySmallCount, count -> norm.summand(idf * weighting.tf(count, 1)));
            for (int i = 0; i < postings.size(); ) {
                LeafReaderContext leaf = reader.leaves().get(ReaderUtil.subIndex(postings.doc(i), reader.leaves()));
                LeafFormula formula = leaves.get(leaf.ord);
                int end = leaf.docBase + leaf.reader().maxDoc();
                for (; i < postings.size() && postings.doc(i) < end; i++) {
                    int doc = postings.doc(i);
                    int freq = postings.freq(i);
                    sums[doc] += freq < bySmallCount.length
                            ? bySmallCount[freq]
                            : norm.summand(idf * weighting.tf(freq, formula.basis(doc - leaf.docBase)));
                }
            }
        }
        return sums;
    }
}
