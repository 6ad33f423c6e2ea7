package org.jeoul.benchmarks.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.List;
import java.util.Map;

/** JSON over HTTP to one OpenSearch or Elasticsearch node, for the benchmark and for the plugins' tests. */
public record EngineClient(URI url) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int TIMEOUT_MILLIS = 600_000;

    /** The node answered with an error. */
    public static final class Refusal extends IOException {
        private static final long serialVersionUID = 1L;

        Refusal(int status, String body) {
            super(status + " " + body);
        }
    }

    public JsonNode send(String method, String path) throws IOException {
        return send(method, path, "", Map.of());
    }

    /** Sends anything that Jackson can write. */
    public JsonNode send(String method, String path, Object body) throws IOException {
        return send(method, path, JSON.writeValueAsString(body), Map.of());
    }

    public JsonNode send(String method, String path, String body, Map<String, String> headers) throws IOException {
        HttpURLConnection http =
                (HttpURLConnection) url.resolve("/" + path).toURL().openConnection(Proxy.NO_PROXY);
        http.setRequestMethod(method);
        http.setReadTimeout(TIMEOUT_MILLIS);
        http.setRequestProperty("Accept", "application/json");
        http.setRequestProperty("Content-Type", "application/json");
        headers.forEach(http::setRequestProperty);
        if (!body.isEmpty()) {
            http.setDoOutput(true);
            try (OutputStream out = http.getOutputStream()) {
                out.write(body.getBytes(UTF_8));
            }
        }
        boolean refused = http.getResponseCode() >= HttpURLConnection.HTTP_BAD_REQUEST;
        try (InputStream in = refused ? http.getErrorStream() : http.getInputStream()) {
            if (refused) {
                throw new Refusal(http.getResponseCode(), in == null ? "" : new String(in.readAllBytes(), UTF_8));
            }
            return JSON.readTree(in);
        }
    }

    /** Returns the body of a bulk request that indexes these sources, with ids counted up from the first. */
    public static String bulkBody(int firstId, List<?> sources) throws IOException {
        StringBuilder lines = new StringBuilder();
        int id = firstId;
        for (Object source : sources) {
            lines.append("{\"index\":{\"_id\":\"").append(id++).append("\"}}\n");
            lines.append(JSON.writeValueAsString(source)).append('\n');
        }
        return lines.toString();
    }

    /** Sends a bulk request, and throws if any of its items failed. */
    public void bulk(String index, String body) throws IOException {
        JsonNode response = send("POST", index + "/_bulk?filter_path=errors,items.*.error", body, Map.of());
        if (response.path("errors").asBoolean()) {
            throw new IOException(
                    "bulk request failed: " + response.path("items").path(0));
        }
    }
}
