package org.jeoul.engines;

import static org.jeoul.engines.Json.jeoulMatch;
import static org.jeoul.engines.Json.json;
import static org.jeoul.engines.Json.match;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import org.jeoul.experiments.verify.EngineHit;
import org.jeoul.similarity.compare.ScoreTree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The reader behind {@code jeoul verify} accepts what the engines really explain. */
interface ExplanationTests extends OnCluster {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: 'BM25'}",
                "{type: 'jeoul_korean'}",
                "{type: 'jeoul_tfidf'}",
                "{type: 'jeoul_sklearn', norm: 'none'}"
            })
    default void everyExplanationRecomputes(String similarity) throws IOException {
        JsonNode settings = json("{number_of_shards: 2, similarity: {default: ?}}", json(similarity));
        try (Index index = Index.create(client(), settings, json("{text: {type: 'jeoul_text'}}"))) {
            index.addTexts(0, Texts.korean(20));
            for (JsonNode query : List.of(
                    match("text", "대출 금리 온도"),
                    jeoulMatch("text", "대출 금리와 온도"),
                    json("{match_phrase: {text: {query: '대출 금리', boost: 2}}}"),
                    json("{bool: {must: ?, filter: {exists: {field: 'text'}}}}", jeoulMatch("text", "보증금")))) {
                JsonNode searched = index.search(json("{query: ?, explain: true, size: 3}", query));
                assertSound(3, searched);
                assertSound(
                        1,
                        index.post("_explain/" + searched.at("/hits/hits/0/_id").asText(), json("{query: ?}", query)));
            }
        }
    }

    private static void assertSound(int count, JsonNode response) {
        List<EngineHit> hits = EngineHit.parse(response.toString());
        assertEquals(count, hits.size());
        hits.forEach(hit -> assertEquals(List.of(), hit.faults()));
    }

    @Test
    default void anExplanationShowsTheExactLength() throws IOException {
        try (Index index = Index.withSimilarity(client(), "{type: 'jeoul_bm25'}")) {
            index.addTexts(0, List.of("apple" + " pear".repeat(1000), "pear"));
            JsonNode response = index.post("_explain/0", json("{query: ?}", match("text", "apple")));
            ScoreTree tree =
                    ScoreTree.of(EngineHit.parse(response.toString()).getFirst().explanation());
            assertEquals(1001, tree.value("apple", "L").orElseThrow());

            ((ObjectNode) response.get("explanation")).put("value", tree.score() * 1.01);
            assertFalse(EngineHit.parse(response.toString()).getFirst().faults().isEmpty());
        }
    }
}
