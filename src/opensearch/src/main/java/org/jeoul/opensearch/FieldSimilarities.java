package org.jeoul.opensearch;

import org.apache.lucene.search.similarities.PerFieldSimilarityWrapper;
import org.apache.lucene.search.similarities.Similarity;
import org.jeoul.similarity.Models;
import org.opensearch.index.similarity.NonNegativeScoresSimilarity;

/**
 * An index's similarities, with ours freed from the engine's guard against negative scores, which they never give. The
 * guard would hide their class from the fast path, and their vectorized scorers from Lucene.
 */
final class FieldSimilarities extends PerFieldSimilarityWrapper {
    private final Similarity mapped;

    FieldSimilarities(Similarity mapped) {
        this.mapped = mapped;
    }

    @Override
    public Similarity get(String field) {
        Similarity similarity = mapped instanceof PerFieldSimilarityWrapper perField ? perField.get(field) : mapped;
        return similarity instanceof NonNegativeScoresSimilarity guard
                        && Models.behind(guard.getDelegate(), field).isPresent()
                ? guard.getDelegate()
                : similarity;
    }
}
