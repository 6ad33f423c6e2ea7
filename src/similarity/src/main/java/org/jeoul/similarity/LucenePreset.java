package org.jeoul.similarity;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.ClassicSimilarity;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.search.similarities.Similarity.SimScorer;
import org.jspecify.annotations.Nullable;

/** Stock Lucene's scores, to the last bit: they come from Lucene's own Similarity. */
final class LucenePreset extends Model {
    private final Similarity stock;
    /** Elasticsearch and OpenSearch 2 fold BM25's k1+1 into the boost. */
    private final float factor;

    private LucenePreset(Options options, Function<Options, Similarity> stock, boolean scaled) {
        super(options);
        this.stock = stock.apply(options);
        this.factor = scaled ? 1 + ((BM25Similarity) this.stock).getK1() : 1;
    }

    static Model bm25(Options options) {
        return new LucenePreset(options, LucenePreset::stockBm25, false);
    }

    static Model elasticsearchBm25(Options options) {
        return new LucenePreset(options, LucenePreset::stockBm25, true);
    }

    static Model classic(Options options) {
        return new LucenePreset(options, unused -> new ClassicSimilarity(), false);
    }

    static Optional<Model> of(BM25Similarity stock) {
        Map<String, String> options = Map.of("k1", Float.toString(stock.getK1()), "b", Float.toString(stock.getB()));
        return stock.getK1() > Saturation.MAX_PARAMETER
                ? Optional.empty()
                : Optional.of(bm25(new Options("lucene-bm25", options)));
    }

    private static Similarity stockBm25(Options options) {
        return new BM25Similarity(
                (float) options.number("k1", 1.2, Saturation.MAX_PARAMETER), (float) options.number("b", 0.75, 1));
    }

    @Override
    @Nullable
    String unmetNeed() {
        return null;
    }

    @Override
    public boolean isLucenePreset() {
        return true;
    }

    @Override
    public SimScorer scorer(float boost, CollectionStatistics collection, TermStatistics... terms) {
        checkPlainSearcher();
        return stock.scorer(boost * factor, collection, terms);
    }

    @Override
    public Weighting weighting(FieldStatistics statistics) {
        return new LuceneWeighting(stock, factor, statistics);
    }
}
