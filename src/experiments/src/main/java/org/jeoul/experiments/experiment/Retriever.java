package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.util.Objects;
import java.util.function.IntFunction;
import org.apache.lucene.search.TopDocs;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.search.fusion.HybridSearch;
import org.jspecify.annotations.Nullable;

/**
 * One row of an experiment, ready to search.
 *
 * @param searchers gives the searcher of each query, which differs by fold if the system is tuned
 */
record Retriever(
        String name,
        Kind kind,
        IntFunction<ModelSearcher> searchers,
        HybridSearch hybrid,
        double indexSeconds,
        double tuningSeconds,
        @Nullable Tuning tuning) {

    enum Kind {
        KEYWORDS,
        HYBRID,
        VECTORS
    }

    /** The same index and searchers, used in another way. */
    Retriever as(Kind other, String otherName) {
        return new Retriever(otherName, other, searchers, hybrid, indexSeconds, 0, null);
    }

    SearchIndex index() {
        return searchers.apply(0).index();
    }

    TopDocs search(int number, Topic topic, int depth) throws IOException {
        ModelSearcher searcher = searchers.apply(number).forQuery(topic.text());
        return switch (kind) {
            case KEYWORDS -> searcher.lucene().search(searcher.query(topic.text()), depth);
            case HYBRID ->
                hybrid.search(
                        searcher.lucene(), searcher.query(topic.text()), Objects.requireNonNull(topic.vector()), depth);
            case VECTORS -> hybrid.nearest(searcher.lucene(), Objects.requireNonNull(topic.vector()), depth);
        };
    }
}
