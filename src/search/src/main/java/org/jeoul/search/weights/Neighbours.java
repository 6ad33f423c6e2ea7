package org.jeoul.search.weights;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.util.Bits;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.search.ExactSearcher;
import org.jeoul.search.FieldWeights;
import org.jeoul.similarity.VectorNorm;
import org.jspecify.annotations.Nullable;

/** Finds the documents nearest to a vector by cosine. */
final class Neighbours {
    private final ExactSearcher searcher;
    private final String field;
    private final FieldWeights weights;
    private double @Nullable [] squaredLengths;

    Neighbours(ExactSearcher searcher, String field, FieldWeights weights) {
        this.searcher = searcher;
        this.field = field;
        this.weights = weights;
    }

    List<ScoreDoc> nearest(TermVector vector, int k) throws IOException {
        Stream<ScoreDoc> hits = weights.weighting().norm() == VectorNorm.L2 ? search(vector, k) : scan(vector, k);
        return hits.filter(hit -> hit.score > 0).toList();
    }

    /** The model's own score is the cosine, so the searcher's fast path serves. */
    private Stream<ScoreDoc> search(TermVector vector, int k) throws IOException {
        BagOfWordsQuery.Builder query = new BagOfWordsQuery.Builder();
        for (int i = 0; i < vector.size(); i++) {
            Term term = new Term(field, vector.term(i));
            for (int repeat = 0; repeat < vector.count(i); repeat++) {
                query.add(term);
            }
        }
        return Stream.of(searcher.search(query.build(), k).scoreDocs);
    }

    private Stream<ScoreDoc> scan(TermVector vector, int k) throws IOException {
        double[] cosines = dotProducts(vector);
        double[] lengths = squaredLengths();
        double ownLength = vector.squaredLength();
        // Ranked as floats, so that hits whose scores read the same are a tie.
        Arrays.setAll(cosines, doc -> (float) TermVector.cosine(cosines[doc], ownLength, lengths[doc]));
        return Arrays.stream(Largest.of(cosines, k)).mapToObj(doc -> new ScoreDoc(doc, (float) cosines[doc]));
    }

    private double[] dotProducts(TermVector vector) throws IOException {
        IndexReader reader = searcher.getIndexReader();
        double[] dots = new double[reader.maxDoc()];
        for (int i = 0; i < vector.size(); i++) {
            Term term = new Term(field, vector.term(i));
            double idf = weights.weighting().idf(weights.docFreq(term.bytes()));
            for (LeafReaderContext leaf : reader.leaves()) {
                PostingsEnum postings = leaf.reader().postings(term, PostingsEnum.FREQS);
                Bits live = leaf.reader().getLiveDocs();
                while (postings != null && postings.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                    if (live == null || live.get(postings.docID())) {
                        int doc = leaf.docBase + postings.docID();
                        dots[doc] += vector.weight(i) * weights.weight(idf, postings.freq(), doc);
                    }
                }
            }
        }
        return dots;
    }

    private synchronized double[] squaredLengths() throws IOException {
        if (squaredLengths == null) {
            squaredLengths = weights.squaredLengths();
        }
        return squaredLengths;
    }
}
