package org.jeoul.similarity;

import org.apache.lucene.index.FieldInvertState;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.search.similarities.Similarity.SimScorer;

/** A model that stores exact lengths, for engines whose readers cannot be wrapped. */
final class WideNormSimilarity extends Similarity {
    private final Model model;

    WideNormSimilarity(Model model) {
        // Stacked tokens count, as they do in the mean length.
        super(false);
        this.model = model;
    }

    Model model() {
        return model;
    }

    @Override
    public long computeNorm(FieldInvertState state) {
        return Norms.wide(
                state.getIndexOptions() == IndexOptions.DOCS ? state.getUniqueTermCount() : state.getLength());
    }

    @Override
    public SimScorer scorer(float boost, CollectionStatistics collection, TermStatistics... terms) {
        return model.scorer(boost, collection, terms);
    }

    @Override
    public String toString() {
        return model + " with wide norms";
    }
}
