package org.jeoul.benchmarks.engine;

import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** One way to index a collection. Each has an index of its own, with one shard. */
enum Setup {
    STOCK("nori", "BM25", false),
    /** Our tokens under the stock similarity, to tell the similarity's cost from the analyzer's. */
    ANALYZER("jeoul_korean", "BM25", false),
    MORPHEMES("jeoul_korean", "jeoul_bm25", false),
    EVIDENCE("jeoul_korean", "jeoul_bm25", true);

    private final String analyzer;
    private final String similarity;
    private final boolean evidence;

    Setup(String analyzer, String similarity, boolean evidence) {
        this.analyzer = analyzer;
        this.similarity = similarity;
        this.evidence = evidence;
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
        Map<String, String> counted = Map.of("type", "text", "index_options", "freqs");
        Map<String, Object> text =
                Map.of("type", "text", "fields", evidence ? Map.of("bigrams", counted, "lead", counted) : Map.of());
        node.send("DELETE", index() + "?ignore_unavailable=true");
        node.send("PUT", index(), Map.of("settings", settings, "mappings", Map.of("properties", Map.of("text", text))));
    }

    String label() {
        return analyzer + (evidence ? " with evidence" : "") + ", " + similarity;
    }
}
