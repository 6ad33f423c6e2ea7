package org.jeoul.similarity;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * scikit-learn's {@code TfidfVectorizer}: by default the cosine of vectors weighted {@code f * (ln((1+N)/(1+n)) + 1)},
 * where N counts empty documents too.
 *
 * <p>Its text is {@code sklearn}, with scikit-learn's own option names and defaults: {@code norm}, {@code use_idf},
 * {@code smooth_idf}, {@code sublinear_tf}, {@code binary}, {@code min_df}, {@code max_df} and {@code max_features}.
 * A norm needs {@code ExactSearcher}; a plain searcher can give {@link #unnormalized()}.
 */
public final class SklearnTfIdfSimilarity extends Model {
    private final TfIdfWeighting.Scheme scheme;
    private final VocabularyLimits limits;

    /** scikit-learn's defaults. */
    public SklearnTfIdfSimilarity() {
        this(new Options("sklearn", Map.of()));
    }

    /** Returns {@code sklearn:norm=none}, the sum of the document's weights over the query's tokens. */
    public static SklearnTfIdfSimilarity unnormalized() {
        return new SklearnTfIdfSimilarity(new Options("sklearn", Map.of("norm", "none")));
    }

    SklearnTfIdfSimilarity(Options options) {
        super(options);
        VectorNorm norm = options.choice("norm", List.of(VectorNorm.L2, VectorNorm.L1, VectorNorm.NONE));
        boolean useIdf = options.flag("use_idf", true);
        Idf idf = options.flag("smooth_idf", true) ? Idf.SMOOTH : Idf.SHIFTED;
        Tf tf = options.flag("sublinear_tf", false) ? Tf.SUBLINEAR : Tf.RAW;
        boolean binary = options.flag("binary", false);
        this.scheme = new TfIdfWeighting.Scheme(binary ? Tf.BINARY : tf, useIdf ? idf : Idf.NONE, LogBase.E, norm);
        this.limits = VocabularyLimits.read(options, binary);
    }

    @Override
    @Nullable
    String unmetNeed() {
        return limits.maxFeatures().isPresent() ? "max_features needs the count of every term" : scheme.unmetNeed();
    }

    @Override
    public boolean limitsVocabulary() {
        return limits.limitsAnything();
    }

    @Override
    public Weighting weighting(FieldStatistics statistics) {
        return new TfIdfWeighting(scheme, Population.all(statistics), limits.filter(statistics));
    }
}
