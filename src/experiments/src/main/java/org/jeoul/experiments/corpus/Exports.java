package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jeoul.experiments.io.Place;
import org.jspecify.annotations.Nullable;

/** Makes plain records of LangChain's documents and LlamaIndex's nodes, as their Python and JavaScript write them. */
final class Exports {
    private Exports() {}

    /** The record without its envelope and the library's bookkeeping. Any other record is returned as it is. */
    static Map<String, @Nullable Object> unwrap(Map<String, @Nullable Object> record, Place place) throws IOException {
        if (record.containsKey("lc") && record.get("kwargs") instanceof Map<?, ?> arguments) {
            return unwrap(copy(arguments), place);
        }
        if (record.containsKey("__type__") && record.containsKey("__data__")) {
            Object node = record.get("__data__");
            return unwrap(node instanceof String json ? EmbeddedJson.object(json, place) : copy(node), place);
        }
        if (record.containsKey("page_content") || record.containsKey("pageContent")) {
            record.remove("id", null); // LangChain's way of having none
            record.remove("type", "Document");
        } else if (record.containsKey("id_") && record.containsKey("relationships")) {
            return node(record);
        }
        return record;
    }

    private static Map<String, @Nullable Object> node(Map<String, @Nullable Object> node) {
        Map<String, @Nullable Object> metadata = copy(node.get("metadata"));
        for (String source : List.of("relationships.1.node_id", "relationships.source.nodeid")) {
            if (Metadata.find(node, source) instanceof String document) {
                metadata.putIfAbsent("ref_doc_id", document);
            }
        }
        node.put("metadata", metadata);
        node.putIfAbsent("text", Metadata.find(node, "text_resource.text"));
        node.keySet().retainAll(List.of("id_", "text", "embedding", "metadata"));
        node.values().removeIf(Objects::isNull);
        node.putIfAbsent("text", ""); // a picture's node has none
        return node;
    }

    private static Map<String, @Nullable Object> copy(@Nullable Object object) {
        Map<String, @Nullable Object> copy = new LinkedHashMap<>();
        if (object instanceof Map<?, ?> map) {
            map.forEach((key, value) -> copy.put(String.valueOf(key), value));
        }
        return copy;
    }
}
