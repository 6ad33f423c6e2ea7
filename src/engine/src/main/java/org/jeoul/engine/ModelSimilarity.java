package org.jeoul.engine;

import org.apache.lucene.search.similarities.PerFieldSimilarityWrapper;
import org.apache.lucene.search.similarities.Similarity;
import org.jeoul.similarity.Model;

/**
 * A model as an index holds it. Some options follow the query, such as {@code b_long}, and only {@code jeoul_match} tells
 * its text. Every other query is scored as a short one.
 */
final class ModelSimilarity extends PerFieldSimilarityWrapper {
    private final Model model;
    private final boolean hasWideNorms;
    private final Similarity usual;

    ModelSimilarity(Model model, boolean hasWideNorms) {
        this.model = model;
        this.hasWideNorms = hasWideNorms;
        this.usual = forQuery("");
    }

    Similarity forQuery(String text) {
        Model fixed = model.forQuery(text);
        return hasWideNorms ? fixed.withWideNorms() : fixed;
    }

    @Override
    public Similarity get(String field) {
        return usual;
    }

    @Override
    public String toString() {
        return usual.toString();
    }
}
