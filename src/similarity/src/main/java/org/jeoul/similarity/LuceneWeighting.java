package org.jeoul.similarity;

import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.ClassicSimilarity;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.search.similarities.Similarity.SimScorer;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.SmallFloat;

/** Takes a stock Similarity apart into idf and tf, so that bounds and term weights serve it like any other model. */
final class LuceneWeighting extends Weighting {
    private static final BytesRef ANY_TERM = new BytesRef();

    private final Similarity stock;
    private final float factor;
    private final CollectionStatistics collection;
    private final SimScorer unit;
    private final double unitIdf;

    LuceneWeighting(Similarity stock, float factor, FieldStatistics statistics) {
        this.stock = stock;
        this.factor = factor;
        long count = Math.max(1, statistics.documentsWithField());
        this.collection = new CollectionStatistics("", count, count, Math.max(count, statistics.totalLength()), count);
        this.unit = stock.scorer(factor, collection, termIn(1));
        this.unitIdf = idf(1);
    }

    private static TermStatistics termIn(long docFreq) {
        return new TermStatistics(ANY_TERM, docFreq, docFreq);
    }

    private static long normOf(double length) {
        return SmallFloat.intToByte4((int) length);
    }

    @Override
    public double idf(long docFreq) {
        return Nodes.value(explainIdf(docFreq));
    }

    @Override
    public double tf(double freq, double length) {
        return unit.score((float) freq, normOf(length)) / unitIdf;
    }

    @Override
    void score(double weight, int size, float[] freqs, int[] lengths, float[] scores) {
        throw new UnsupportedOperationException("Lucene's own scorer scores batches");
    }

    @Override
    public double meanLength() {
        return (double) collection.sumTotalTermFreq() / collection.docCount();
    }

    @Override
    Explanation explainIdf(long docFreq) {
        return stock instanceof BM25Similarity bm25
                ? bm25.idfExplain(collection, termIn(docFreq))
                : ((ClassicSimilarity) stock).idfExplain(collection, termIn(docFreq));
    }

    @Override
    Explanation explainTf(Explanation freq, Explanation length) {
        throw new UnsupportedOperationException("Lucene's own scorer explains");
    }

    @Override
    public SimScorer scorer(float boost, TermStatistics... terms) {
        return stock.scorer(boost * factor, collection, terms);
    }

    @Override
    FormulaScorer scorer(QueryTerm term) {
        SimScorer scorer = scorer(term.boost(), termIn(term.docFreq()));
        return new FormulaScorer(this, term.boost(), null, term.docFreq()) {
            @Override
            public float score(double freq, double length, double vectorLength) {
                return scorer.score((float) freq, normOf(length));
            }

            @Override
            public Explanation explain(Explanation freq, Explanation length, double vectorLength) {
                return scorer.explain(
                        Explanation.match(freq.getValue().floatValue(), "freq, occurrences of term within document"),
                        normOf(Nodes.value(length)));
            }
        };
    }
}
