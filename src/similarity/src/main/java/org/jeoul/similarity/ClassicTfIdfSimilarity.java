package org.jeoul.similarity;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The textbook's TF-IDF: a document's score is the sum of {@code tf * idf} over the query's tokens, by default
 * {@code f/L * log10(N/n)}. With a {@link VectorNorm} it is the dot product of the normalised query and document.
 *
 * <p>Its text is {@code tfidf}, with the options {@code tf}, {@code idf}, {@code log} and {@code norm}. N counts the
 * documents with a token in the field. A negative term score counts as 0, and the explanation shows its factors.
 */
public final class ClassicTfIdfSimilarity extends Model {
    private final TfIdfWeighting.Scheme scheme;

    /** Relative tf, plain idf, logarithms in base 10 and no norm. */
    public ClassicTfIdfSimilarity() {
        this(new Options("tfidf", Map.of()));
    }

    /** These variants, with no norm. */
    public ClassicTfIdfSimilarity(Tf tf, Idf idf, LogBase log) {
        this(tf, idf, log, VectorNorm.NONE);
    }

    /** These variants. */
    public ClassicTfIdfSimilarity(Tf tf, Idf idf, LogBase log, VectorNorm norm) {
        this(new Options(
                "tfidf",
                Map.of("tf", tf.toString(), "idf", idf.toString(), "log", log.toString(), "norm", norm.toString())));
    }

    ClassicTfIdfSimilarity(Options options) {
        super(options);
        this.scheme = new TfIdfWeighting.Scheme(
                options.choice("tf", List.of(Tf.values())),
                options.choice("idf", List.of(Idf.values())),
                options.choice("log", List.of(LogBase.values())),
                options.choice("norm", List.of(VectorNorm.values())));
    }

    @Override
    @Nullable
    String unmetNeed() {
        return scheme.unmetNeed();
    }

    @Override
    public Weighting weighting(FieldStatistics statistics) {
        return new TfIdfWeighting(scheme, Population.withField(statistics), TfIdfWeighting.TermFilter.ALL);
    }
}
