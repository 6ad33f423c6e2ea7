package org.jeoul.similarity;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.PerFieldSimilarityWrapper;
import org.apache.lucene.search.similarities.Similarity;

/** Reads a {@link Model} from its text, {@code name[:key=value,...]}. */
public final class Models {
    private static final Map<String, Function<Options, Model>> FACTORIES = factories();

    private Models() {}

    private static Map<String, Function<Options, Model>> factories() {
        Map<String, Function<Options, Model>> factories = new LinkedHashMap<>();
        factories.put("bm25", OkapiBM25Similarity::new);
        factories.put("tfidf", ClassicTfIdfSimilarity::new);
        factories.put("sklearn", SklearnTfIdfSimilarity::new);
        factories.put("lucene-bm25", LucenePreset::bm25);
        factories.put("elasticsearch-bm25", LucenePreset::elasticsearchBm25);
        factories.put("lucene-classic", LucenePreset::classic);
        factories.put("bm25s", Bm25sPreset::new);
        factories.put("rank-bm25", RankBm25Preset::new);
        factories.put("gensim", GensimPreset::new);
        factories.put("lucene-qld", QueryLikelihoodPreset::dirichlet);
        factories.put("lucene-qljm", QueryLikelihoodPreset::jelinekMercer);
        return factories;
    }

    /** Returns the names of all models and presets. */
    public static List<String> names() {
        return List.copyOf(FACTORIES.keySet());
    }

    /**
     * Reads a model such as {@code bm25:k1=0.9,b=0.4}.
     *
     * @throws IllegalArgumentException for an unknown name or key, or a value out of range, saying what is allowed
     */
    public static Model parse(String text) {
        String[] nameAndOptions = text.split(":", 2);
        Map<String, String> options = new LinkedHashMap<>();
        if (nameAndOptions.length == 2 && !nameAndOptions[1].isBlank()) {
            for (String option : nameAndOptions[1].split(",", -1)) {
                String[] keyAndValue = option.split("=", 2);
                if (keyAndValue.length != 2) {
                    throw new IllegalArgumentException(
                            "illegal option '" + option + "' in model '" + text + "', must be key=value");
                }
                String key = keyAndValue[0].strip().toLowerCase(Locale.ROOT);
                if (options.put(key, keyAndValue[1].strip()) != null) {
                    throw new IllegalArgumentException("key '" + key + "' is given twice in model '" + text + "'");
                }
            }
        }
        return of(nameAndOptions[0].strip().toLowerCase(Locale.ROOT), options);
    }

    /** Like {@link #parse}, for a name and options that are already apart. */
    public static Model of(String name, Map<String, String> options) {
        Function<Options, Model> factory = FACTORIES.get(name);
        if (factory == null) {
            throw new IllegalArgumentException(
                    "unknown model: '" + name + "', must be one of " + String.join(", ", names()));
        }
        Options reader = new Options(name, options);
        Model model = factory.apply(reader);
        reader.refuseUnknownKeys();
        return model;
    }

    /** Returns the model that scores a field under this similarity, if it is stock BM25 or ours with a weighting. */
    public static Optional<Model> behind(Similarity similarity, String field) {
        if (similarity instanceof PerFieldSimilarityWrapper perField) {
            return behind(perField.get(field), field);
        }
        if (similarity instanceof WideNormSimilarity wide) {
            return behind(wide.model(), field);
        }
        if (similarity.getClass() == BM25Similarity.class) {
            return LucenePreset.of((BM25Similarity) similarity);
        }
        return similarity instanceof Model model && model.hasWeighting() ? Optional.of(model) : Optional.empty();
    }
}
