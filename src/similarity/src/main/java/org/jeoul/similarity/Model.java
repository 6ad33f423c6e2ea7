package org.jeoul.similarity;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.search.similarities.Similarity.SimScorer;
import org.jspecify.annotations.Nullable;

/**
 * A scoring model: an immutable {@link Similarity} whose {@link #toString()} is read back by {@link Models#parse}.
 *
 * <p>A model writes Lucene's own norms, so it is safe on any existing index, for reading and for writing.
 */
public abstract class Model extends Similarity {
    private final Options options;
    private final @Nullable Feedback feedback;

    Model(Options options) {
        this.options = options;
        this.feedback = Feedback.read(options);
    }

    /** Returns the model's name, such as {@code bm25}. */
    public final String name() {
        return options.model();
    }

    /** Returns every option with its value, defaults included. */
    public final Map<String, String> options() {
        return options.all();
    }

    /** Returns a copy with one option changed, as if it had been parsed so. */
    public final Model with(String key, Object value) {
        Map<String, String> changed = new LinkedHashMap<>(options.changed());
        changed.put(key, value.toString());
        return Models.of(name(), changed);
    }

    /** Returns the settings for query expansion, which is applied where the query is built. */
    public final Optional<Feedback> feedback() {
        return Optional.ofNullable(feedback);
    }

    /** Returns the model that scores a query once it has been expanded. */
    public final Model withoutFeedback() {
        Map<String, String> changed = new LinkedHashMap<>(options.changed());
        changed.remove(Feedback.SWITCH);
        changed.keySet().removeAll(Feedback.SETTINGS);
        return Models.of(name(), changed);
    }

    /** Returns the model that scores this query: this one, unless an option such as {@code b_long} follows the query. */
    public Model forQuery(String text) {
        return this;
    }

    /** Whether the model needs more than Lucene tells a Similarity, so that a plain searcher refuses it. */
    public final boolean needsExactSearcher() {
        return whyExactSearcher().isPresent();
    }

    /** Names what the model needs that Lucene does not tell a Similarity. */
    public final Optional<String> whyExactSearcher() {
        return Optional.ofNullable(
                feedback != null ? "rm3=true needs a first search to expand the query" : unmetNeed());
    }

    abstract @Nullable String unmetNeed();

    /** Whether the model is Lucene's own, on rounded lengths and on statistics that count deleted documents. */
    public boolean isLucenePreset() {
        return false;
    }

    /** Whether some terms of the index may be outside the model's vocabulary. */
    public boolean limitsVocabulary() {
        return false;
    }

    /** Whether a score is made of an idf and a tf, so that {@link #weighting} works. Query likelihood's is not. */
    public boolean hasWeighting() {
        return true;
    }

    /** Expert: applies the formula to one field's statistics. */
    public abstract Weighting weighting(FieldStatistics statistics);

    /**
     * Returns this model as a Similarity that stores exact lengths in {@linkplain Norms wide norms}. Use it only for
     * an index that has never been written in another way.
     */
    public final Similarity withWideNorms() {
        return new WideNormSimilarity(this);
    }

    /** Throws unless a plain searcher can give this model's numbers. */
    public final void checkPlainSearcher() {
        Optional<String> reason = whyExactSearcher();
        if (reason.isPresent()) {
            throw new IllegalStateException(
                    "model " + this + " must be searched with org.jeoul.search.ExactSearcher: " + reason.get());
        }
    }

    @Override
    public SimScorer scorer(float boost, CollectionStatistics collection, TermStatistics... terms) {
        checkPlainSearcher();
        return weighting(FieldStatistics.of(collection)).scorer(boost, terms);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Model model
                && name().equals(model.name())
                && options.changed().equals(model.options.changed());
    }

    @Override
    public final int hashCode() {
        return 31 * name().hashCode() + options.changed().hashCode();
    }

    /** Returns the name and the options that differ from their defaults. */
    @Override
    public final String toString() {
        StringJoiner text = new StringJoiner(",", name() + ":", "").setEmptyValue(name());
        options.changed().forEach((key, value) -> text.add(key + "=" + value));
        return text.toString();
    }
}
