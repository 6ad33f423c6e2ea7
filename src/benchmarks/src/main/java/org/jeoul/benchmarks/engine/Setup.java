package org.jeoul.benchmarks.engine;

import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** One way to index and search a collection. Each has an index of its own, with one shard. */
enum Setup {
    STOCK("text", "nori", "BM25", "match"),
    /** The manual's first mapping. */
    JEOUL("jeoul_text", "jeoul_korean", "jeoul_korean", "jeoul_match"),
    /** What an application gets that changes its analyzer and similarity, but no query. */
    MORPHEMES("text", "jeoul_korean", "jeoul_bm25", "match");

    static final String FIELD = "text";

    private final String fieldType;
    private final String analyzer;
    private final String similarity;
    private final String queryType;

    Setup(String fieldType, String analyzer, String similarity, String queryType) {
        this.fieldType = fieldType;
        this.analyzer = analyzer;
        this.similarity = similarity;
        this.queryType = queryType;
    }

    String index() {
        return "jeoul-bench-" + name().toLowerCase(Locale.ROOT);
    }

    /** Replaces the index with an empty one. */
    void recreate(EngineClient node) throws IOException {
        Map<String, String> analysis = new HashMap<>(Map.of("type", analyzer));
        if (this != STOCK) {
            // With lists of its own, an analyzer gains nothing from the words that earlier runs have cached.
            analysis.put("stopwords", "x" + UUID.randomUUID().toString().replaceAll("[^a-f]", ""));
        }
        Map<String, Object> settings = Map.of(
                "number_of_replicas",
                0,
                "refresh_interval",
                -1,
                "similarity.default.type",
                similarity,
                "analysis.analyzer.default",
                analysis);
        Map<String, Object> mappings = Map.of("properties", Map.of(FIELD, Map.of("type", fieldType)));
        node.send("DELETE", index() + "?ignore_unavailable=true");
        node.send("PUT", index(), Map.of("settings", settings, "mappings", mappings));
    }

    Map<String, Object> query(String text) {
        return Map.of(queryType, this == JEOUL ? Map.of("field", FIELD, "query", text) : Map.of(FIELD, text));
    }

    String label() {
        return String.join(", ", fieldType, analyzer, similarity, queryType);
    }
}
