package org.jeoul.engines;

import static org.jeoul.engines.Checks.assertScores;
import static org.jeoul.engines.Checks.assertTop;
import static org.jeoul.engines.Json.jeoulMatch;
import static org.jeoul.engines.Json.json;
import static org.jeoul.engines.Json.match;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jeoul.benchmarks.engine.EngineClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On Lucene 10 {@code jeoul_match} has scorers and a cache of its own. It must see just what {@code match} sees. */
interface FastPathTests extends OnCluster {
    List<String> MANY = Texts.words(20_000, 40);
    String SENTENCE = "w1 w3 w9 w27 w81 w243 w729";
    JsonNode FAST = jeoulMatch("text", SENTENCE);
    JsonNode STOCK = match("text", SENTENCE);

    /** Every third document is secret. Every node holds the shard, and has answered often enough to cache. */
    private Index createAndWarm(String similarity) throws IOException {
        Index index = Index.create(
                client(),
                json(
                        "{number_of_replicas: ?, refresh_interval: -1, similarity: {default: {type: ?}}}",
                        cluster().size() - 1,
                        similarity),
                json(
                        "{text: {type: 'text', copy_to: 'private'}, private: {type: 'text'}, level: {type: 'keyword'}, id: {type: 'integer'}}"));
        index.add(
                0,
                IntStream.range(0, MANY.size())
                        .mapToObj(
                                id -> Map.of("id", id, "text", MANY.get(id), "level", id % 3 == 0 ? "secret" : "open"))
                        .toList());
        index.merge();
        for (int i = 0; i < 20; i++) {
            index.top(FAST, 10);
            index.post("_search?preference=_local", json("{query: ?}", FAST));
            index.top(jeoulMatch("private", SENTENCE), 10);
        }
        return index;
    }

    @Test
    default void honoursFiltersAliasesWrappersAndDeletions() throws IOException {
        Map<Integer, Double> all = NaiveScorer.ofWords(MANY).bm25(List.of(SENTENCE.split(" ")));
        Map<Integer, Double> open = new HashMap<>(all);
        open.keySet().removeIf(id -> id % 3 == 0);
        try (Index index = createAndWarm("jeoul_bm25")) {
            Index alias = Index.unused(client());
            index.post("_alias/" + alias.name(), json("{filter: {term: {level: 'open'}}}"));
            for (int size : List.of(1, 10, 1000)) {
                assertTop(
                        open, index.top(json("{bool: {must: ?, filter: {term: {level: 'open'}}}}", FAST), size), size);
                assertTop(
                        open,
                        index.top(json("{bool: {must: ?, must_not: {term: {level: 'secret'}}}}", FAST), size),
                        size);
                assertTop(open, alias.top(FAST, size), size);
                assertTop(
                        open,
                        Index.hits(index.asGuest(
                                "_search", json("{query: ?, size: ?, track_total_hits: false}", FAST, size))),
                        size);
                assertTop(all, index.top(FAST, size), size);
            }
            assertNothingIsRevealedToAGuest(
                    index,
                    open.size(),
                    all.keySet().stream().filter(id -> id % 3 == 0).findFirst().orElseThrow());

            Set<Integer> deleted = index.top(FAST, 5).keySet();
            for (int id : deleted) {
                client().send("DELETE", index.name() + "/_doc/" + id);
            }
            index.post("_refresh");
            all.keySet().removeAll(deleted);
            assertTop(all, index.top(FAST, 10), 10);
        }
    }

    private void assertNothingIsRevealedToAGuest(Index index, int visibleHits, int secretId) throws IOException {
        JsonNode counted = index.asGuest(
                "_search", json("{query: ?, track_total_hits: true, aggs: {levels: {terms: {field: 'level'}}}}", FAST));
        assertEquals(visibleHits, counted.at("/hits/total/value").asInt());
        assertEquals(List.of("open"), counted.get("aggregations").findValuesAsText("key"));
        assertEquals(
                visibleHits,
                index.asGuest("_count", json("{query: ?}", FAST)).get("count").asInt());
        assertEquals(
                Map.of(), Index.hits(index.asGuest("_search", json("{query: ?}", jeoulMatch("private", SENTENCE)))));
        JsonNode explain = json("{query: ?}", FAST);
        assertTrue(index.post("_explain/" + secretId, explain).get("matched").asBoolean());
        String answer = assertThrows(EngineClient.Refusal.class, () -> index.asGuest("_explain/" + secretId, explain))
                .getMessage();
        assertTrue(answer.startsWith("404 "), answer);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jeoul_bm25", "BM25", "LMDirichlet"})
    default void answersEveryKindOfRequestAsMatchDoes(String similarity) throws IOException {
        try (Index index = createAndWarm(similarity)) {
            Map<Integer, Double> expected = index.scores(STOCK);
            for (String request : List.of(
                    "{query: ?}",
                    "{query: ?, from: 30, track_total_hits: true}",
                    "{query: ?, track_total_hits: 50, timeout: '1m'}",
                    "{query: ?, size: 3, track_total_hits: 50}",
                    "{query: ?, from: 9990, explain: true}",
                    "{query: ?, terminate_after: 700}",
                    "{query: ?, sort: ['id'], track_scores: true}",
                    "{query: ?, size: 2, rescore: {window_size: 50, query: {rescore_query: {match: {text: 'w2'}}}}}",
                    "{query: ?, size: 1, aggs: {levels: {terms: {field: 'level'}, aggs: {best: {top_hits: {size: 5}}}}}}",
                    "{query: ?, min_score: 0.777}",
                    "{query: ?, profile: true}",
                    "{query: ?, post_filter: {range: {id: {lt: 500}}}}",
                    "{query: ?, collapse: {field: 'level'}}",
                    "{query: ?, sort: ['_score', 'id'], search_after: [0.777, 0]}",
                    "{query: {bool: {filter: ?}}}",
                    "{query: {function_score: {query: ?, weight: 3}}}",
                    "{query: {dis_max: {queries: [?, {match: {text: 'w500'}}]}}}",
                    "{query: {match: {text: 'w2'}}, rescore: {query: {rescore_query: ?}}}")) {
                assertSameHits(request, index.search(json(request, STOCK)), index.search(json(request, FAST)));
            }
            if (engine().product.equals("opensearch")) { // Elasticsearch decides for itself
                client().send(
                                "PUT",
                                index.name() + "/_settings",
                                json("{'index.search.concurrent_segment_search.mode': 'all'}"));
            }
            assertTop(expected, index.top(FAST, 100), 100);
        }
    }

    private static void assertSameHits(String request, JsonNode expected, JsonNode actual) {
        assertEquals(expected.at("/hits/total"), actual.at("/hits/total"), request);
        List<Double> scores = scoresIn(expected);
        List<Double> found = scoresIn(actual);
        assertFalse(scores.isEmpty(), request);
        assertEquals(scores.size(), found.size(), request);
        for (int rank = 0; rank < scores.size(); rank++) {
            assertEquals(scores.get(rank), found.get(rank), scores.get(rank) * 1e-6, request);
        }
    }

    private static List<Double> scoresIn(JsonNode response) {
        return response.findValues("_score").stream().map(JsonNode::asDouble).toList();
    }

    @Test
    default void aScrollScoresEveryPage() throws IOException {
        try (Index index = createAndWarm("jeoul_bm25")) {
            JsonNode first = index.post("_search?scroll=1m", json("{query: ?}", FAST));
            JsonNode second = client().send("POST", "_search/scroll", json("{scroll_id: ?}", first.get("_scroll_id")));
            JsonNode expected = index.search(json("{query: ?, from: 10, track_total_hits: true}", STOCK));
            assertSameHits("the second page", expected, second);
        }
    }

    @Test
    default void takesAPastedQueryBeyondTheClauseLimit() throws IOException {
        List<String> texts = Texts.words(30, 200);
        List<String> query = IntStream.range(0, 10_000).mapToObj(i -> "w" + i).toList();
        try (Index index = Index.withSimilarity(client(), "{type: 'jeoul_bm25'}")) {
            index.addTexts(0, texts);
            assertScores(
                    NaiveScorer.ofWords(texts).bm25(query), index.scores(jeoulMatch("text", String.join(" ", query))));
        }
    }

    @Test
    default void theCacheIsCountedAndCleared() throws IOException {
        try (Index index = createAndWarm("jeoul_bm25")) {
            assertTrue(cachedBytes() > 0);
            index.post("_cache/clear");
            assertEquals(0, cachedBytes());
            index.post("_search?preference=_local", json("{query: ?}", FAST));
            assertTrue(cachedBytes() > 0);
        }
    }

    private long cachedBytes() throws IOException {
        JsonNode breaker = client().send("GET", "_nodes/_local/stats/breaker").findValue("jeoul_postings");
        return breaker.get("estimated_size_in_bytes").asLong();
    }

    @Test
    default void aCacheThatTheHeapCannotHoldIsRefused() throws Exception {
        String log = cluster().logOfFailedStart("jeoul.postings_cache.size: 2gb");
        assertTrue(log.contains("must be from 0 to half of the heap"), log);
    }
}
