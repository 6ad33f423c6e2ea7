package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.util.Objects;
import java.util.function.IntFunction;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.util.IOSupplier;
import org.jeoul.experiments.eval.Ranking;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.search.fusion.HybridSearch;
import org.jspecify.annotations.Nullable;

/**
 * A system that searches an index of ours.
 *
 * @param searchers gives the searcher of each query, which differs by fold if the system is tuned
 */
record IndexRetriever(
        String name,
        Kind kind,
        JudgedIndex source,
        IntFunction<ModelSearcher> searchers,
        HybridSearch hybrid,
        double indexSeconds,
        double tuningSeconds,
        @Nullable Tuning tuning)
        implements Retriever {

    /** As in {@link HybridSearch}, both rankings are at least this long before they are fused. */
    private static final int FUSED_DEPTH = 1000;

    enum Kind {
        KEYWORDS,
        HYBRID,
        VECTORS
    }

    /** The same index and searchers, used in another way. */
    IndexRetriever as(Kind other, String otherName) {
        return new IndexRetriever(otherName, other, source, searchers, hybrid, indexSeconds, 0, null);
    }

    @Override
    public String rankedOn() {
        String terms = source.index.analysis().rankedOn(searchers.apply(0).model());
        return switch (kind) {
            case KEYWORDS -> terms;
            case HYBRID -> terms + "; vectors";
            case VECTORS -> "vectors";
        };
    }

    ModelSearcher searcher(int topic) {
        return searchers.apply(topic).forQuery(source.texts.get(topic));
    }

    @Override
    public IOSupplier<Ranking> search(int topic) throws IOException {
        int depth = source.judged.evaluator.depth();
        int deep = Math.max(depth, FUSED_DEPTH);
        TopDocs top = switch (kind) {
            case KEYWORDS -> byKeywords(topic, depth);
            case HYBRID -> hybrid.fusion().fuse(depth, byKeywords(topic, deep), byVector(topic, deep));
            case VECTORS -> byVector(topic, depth);
        };
        return () -> source.ranking(top);
    }

    private TopDocs byKeywords(int topic, int depth) throws IOException {
        ModelSearcher searcher = searcher(topic);
        Query query = searcher.query(source.texts.get(topic));
        return source.top(topic, depth, k -> searcher.lucene().search(query, k));
    }

    private TopDocs byVector(int topic, int depth) throws IOException {
        float[] vector = Objects.requireNonNull(source.judged.topics.get(topic).vector());
        return source.top(topic, depth, k -> hybrid.nearest(searcher(topic).lucene(), vector, k));
    }

    @Override
    public Explanation explain(int topic, String id, double score) throws IOException {
        int doc = source.find(id);
        if (kind == Kind.VECTORS || doc < 0) {
            return Explanation.match(
                    (float) score, kind == Kind.VECTORS ? "(1 + cosine) / 2 of the two vectors" : "score");
        }
        Explanation keywords = searcher(topic).explain(source.texts.get(topic), doc);
        return kind == Kind.KEYWORDS
                ? keywords
                : Explanation.match((float) score, "fusion of the vector ranking with that by:", keywords);
    }
}
