package org.jeoul.experiments.matrix;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads test-corpora/peers. */
final class PeerFiles {
    static final Path FOLDER = Path.of(System.getProperty("jeoul.root"), "test-corpora", "peers");

    private PeerFiles() {}

    static List<JsonNode> rows(String name) throws IOException {
        try (MappingIterator<JsonNode> rows = new ObjectMapper()
                .readerFor(JsonNode.class)
                .readValues(FOLDER.resolve(name).toFile())) {
            return rows.readAll();
        }
    }

    /** Returns the texts of a corpus or of queries by id, in the file's order. */
    static Map<String, String> texts(String name) throws IOException {
        Map<String, String> texts = new LinkedHashMap<>();
        rows(name)
                .forEach(row ->
                        texts.put(row.get("_id").asText(), row.get("text").asText()));
        return texts;
    }

    static List<String> strings(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }
}
