package org.jeoul.engine;

import java.util.List;
import java.util.Optional;
import org.apache.lucene.search.similarities.Similarity;
import org.jeoul.korean.KoreanSearchAnalyzer;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;

/**
 * The similarity types of the plugins: {@code jeoul_NAME} with a model's options, {@code jeoul} with its text, or {@code
 * jeoul_korean} for the model that Korean evidence is meant for.
 */
public final class SimilarityTypes {
    /** The values of a similarity's {@code type} that are ours. */
    public static final List<String> NAMES =
            List.of(AnalyzerTypes.KOREAN, "jeoul_bm25", "jeoul_tfidf", "jeoul_sklearn", "jeoul");

    static final String SIMILARITIES = "index.similarity.";
    static final String EXACT_LENGTHS = "exact_lengths";
    private static final String TYPE = "type";
    private static final String MODEL = "model";

    private SimilarityTypes() {}

    /** Returns the similarity that one group of {@code index.similarity} describes. */
    public static Similarity create(EngineSettings settings) {
        Model model = model(settings);
        Optional<String> need = model.whyExactSearcher();
        if (need.isPresent()) {
            // scikit-learn's default is a norm, so its users get here without having set anything.
            String advice = model.options().getOrDefault("norm", "none").equals("none") ? "" : "; set norm to none";
            throw new IllegalArgumentException(
                    "a similarity cannot compute model " + model + ": " + need.get() + advice);
        }
        return new ModelSimilarity(model, settings.flag(EXACT_LENGTHS, false));
    }

    /** Whether an index with these settings defines a similarity of ours. */
    public static boolean areUsedBy(EngineSettings index) {
        return similarityNames(index).stream().anyMatch(name -> isOurs(similarity(index, name)));
    }

    static EngineSettings similarity(EngineSettings index, String name) {
        return index.under(SIMILARITIES + name + ".");
    }

    static List<String> similarityNames(EngineSettings index) {
        return index.under(SIMILARITIES).keys().stream()
                .map(key -> key.split("\\.", 2)[0])
                .distinct()
                .toList();
    }

    static boolean isOurs(EngineSettings settings) {
        return settings.text(TYPE).filter(NAMES::contains).isPresent();
    }

    private static Model model(EngineSettings settings) {
        String type = settings.text(TYPE).orElseThrow();
        if (type.equals(AnalyzerTypes.KOREAN)) {
            settings.allowOnly(List.of(EXACT_LENGTHS));
            return Models.parse(KoreanSearchAnalyzer.MODEL);
        }
        if (!type.equals("jeoul")) {
            return Models.of(type.substring("jeoul_".length()), settings.except(TYPE, EXACT_LENGTHS));
        }
        settings.allowOnly(List.of(MODEL, EXACT_LENGTHS));
        return Models.parse(settings.text(MODEL)
                .orElseThrow(() -> new IllegalArgumentException(
                        "a similarity of type jeoul needs a model, such as 'bm25:k1=0.9,b=0.4'")));
    }
}
