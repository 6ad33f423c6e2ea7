package org.jeoul.engines;

import static org.jeoul.engines.Json.json;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jeoul.benchmarks.engine.EngineClient;

/** An index on a node. Its documents' ids are numbers. */
record Index(EngineClient client, String name) implements Closeable {
    static final int ALL = 10_000;

    /** Creates an index of one shard and no replica, unless the settings say otherwise. */
    static Index create(EngineClient client, JsonNode settings, JsonNode properties) throws IOException {
        Map<String, Object> all = new HashMap<>(Map.of("number_of_replicas", 0));
        settings.properties().forEach(setting -> all.put(setting.getKey(), setting.getValue()));
        Index index = unused(client);
        client.send("PUT", index.name, json("{settings: ?, mappings: {properties: ?}}", all, properties));
        index.awaitGreen();
        return index;
    }

    /** Creates an index whose field {@code text} is split at white space and scored by this default similarity. */
    static Index withSimilarity(EngineClient client, String similarity) throws IOException {
        return create(
                client,
                json("{similarity: {default: " + similarity + "}}"),
                json("{text: {type: 'text', analyzer: 'whitespace'}}"));
    }

    /** Restores an index from a folder of test-corpora/engine-snapshots. */
    static Index restore(EngineClient client, String repository, String snapshot, String name) throws IOException {
        client.send(
                "PUT",
                "_snapshot/" + repository,
                json("{type: 'fs', settings: {location: ?, readonly: true}}", repository));
        client.send("POST", "_snapshot/" + repository + "/" + snapshot + "/_restore?wait_for_completion=true");
        Index restored = new Index(client, name);
        restored.awaitGreen();
        return restored;
    }

    /** Names an index that does not exist yet. */
    static Index unused(EngineClient client) {
        return new Index(client, "test-" + UUID.randomUUID());
    }

    void awaitGreen() throws IOException {
        client.send("GET", "_cluster/health/" + name + "?wait_for_status=green&wait_for_events=languid&timeout=2m");
    }

    void addTexts(int firstId, List<String> texts) throws IOException {
        add(firstId, texts.stream().map(text -> Map.of("text", text)).toList());
    }

    void add(int firstId, List<?> sources) throws IOException {
        client.bulk(name, EngineClient.bulkBody(firstId, sources));
        post("_refresh");
    }

    void merge() throws IOException {
        post("_forcemerge?max_num_segments=1");
        post("_refresh");
    }

    /** Changes the settings of the closed index. It is opened again even if they are refused. */
    void reconfigure(String settings) throws IOException {
        post("_close");
        try {
            client.send("PUT", name + "/_settings", json(settings));
        } finally {
            post("_open");
            awaitGreen();
        }
    }

    JsonNode post(String path) throws IOException {
        return client.send("POST", name + "/" + path);
    }

    JsonNode post(String path, JsonNode body) throws IOException {
        return client.send("POST", name + "/" + path, body);
    }

    JsonNode search(JsonNode request) throws IOException {
        JsonNode response = post("_search?search_type=dfs_query_then_fetch", request);
        assertEquals(0, response.at("/_shards/failed").asInt(), response::toString);
        return response;
    }

    Map<Integer, Double> scores(JsonNode query) throws IOException {
        return top(query, ALL);
    }

    /** Returns all the hits, best first. */
    Set<Integer> ids(JsonNode query) throws IOException {
        return scores(query).keySet();
    }

    /** Sends a request as a user from whom the stand-in for a security plugin hides things. */
    JsonNode asGuest(String path, JsonNode request) throws IOException {
        return client.send("POST", name + "/" + path, request.toString(), Map.of("X-Opaque-Id", "guest"));
    }

    /** Analyzes a text by an {@code analyzer} or a {@code field}. */
    List<String> tokens(String by, String which, String text) throws IOException {
        return post("_analyze", json("{?: ?, text: ?}", by, which, text)).findValuesAsText("token");
    }

    /** Returns the best hits in order. They are not counted, so that the engine prunes. */
    Map<Integer, Double> top(JsonNode query, int size) throws IOException {
        return hits(search(json("{query: ?, size: ?, track_total_hits: false, _source: false}", query, size)));
    }

    static Map<Integer, Double> hits(JsonNode response) {
        Map<Integer, Double> scores = new LinkedHashMap<>();
        response.at("/hits/hits")
                .forEach(hit ->
                        scores.put(hit.get("_id").asInt(), hit.get("_score").asDouble()));
        return scores;
    }

    @Override
    public void close() throws IOException {
        client.send("DELETE", name);
    }
}
