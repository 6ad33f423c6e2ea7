package org.jeoul.experiments.corpus;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.util.IOConsumer;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * The stores that LangChain and LlamaIndex save: one JSON object with an entry for each id, read an entry at a time.
 * LlamaIndex keeps its nodes in one file and their embeddings in another beside it.
 */
final class StoreRecords {
    private static final Pattern FIRST_ENTRY =
            Pattern.compile("(?:\\s|//.*+)*+\\{\\s*+(\"(?:[^\"\\\\]++|\\\\.)*+\")\\s*+:\\s*+\\{");
    private static final Pattern COMPANION = Pattern.compile(".*(vector|index|graph)_store\\.json(\\.gz)?");

    private StoreRecords() {}

    /** Returns false, having read nothing, if the file is no such store. */
    static boolean read(TextFile file, Records records) throws IOException {
        if (COMPANION.matcher(String.valueOf(file.path().getFileName())).matches()
                && beside(file.path(), "docstore.json", "doc_store.json") != null) {
            return true;
        }
        String head = file.peek();
        Matcher first = FIRST_ENTRY.matcher(head);
        if (!first.lookingAt()) {
            return false;
        }
        if (first.group(1).startsWith("\"docstore/")) {
            readLlamaIndex(file, records);
        } else if (Pattern.compile("\"id\"\\s*+:\\s*+" + Pattern.quote(first.group(1)))
                .matcher(head)
                .find()) {
            parse(
                    file,
                    json -> forEachEntry(file, json, id -> {
                        Place place = file.place();
                        records.add(object(json, place), place);
                    }));
        } else {
            return false;
        }
        return true;
    }

    private static void readLlamaIndex(TextFile file, Records records) throws IOException {
        Map<String, float[]> vectors = vectors(file.path(), records.options);
        forEachEntryOf(file, List.of("docstore/data"), (id, json) -> {
            Place place = file.place();
            Map<String, @Nullable Object> entry = object(json, place);
            float[] vector = vectors.get(id);
            // A whole document may be kept beside the nodes that were cut from it and embedded.
            if (vector == null
                    && !vectors.isEmpty()
                    && String.valueOf(entry.get("__type__")).matches("4|DOCUMENT")) {
                return;
            }
            Document node = records.columns.document(Exports.unwrap(entry, place), place);
            records.add(vector == null ? node : node.withVector(vector));
        });
    }

    private static Map<String, float[]> vectors(Path nodes, ReadOptions options) throws IOException {
        Map<String, float[]> vectors = new HashMap<>();
        Path path = beside(nodes, "default__vector_store.json", "vector_store.json");
        if (path != null) {
            try (TextFile file = TextFile.open(path, options.encoding())) {
                forEachEntryOf(file, List.of("embedding_dict", "embeddingDict"), (id, json) -> {
                    float[] vector = Columns.numbers(JsonRecords.value(json), file::error);
                    if (vector != null) {
                        vectors.put(id, vector);
                    }
                });
            }
        }
        return vectors;
    }

    private interface EntryReader {
        void read(String id, JsonParser json) throws IOException;
    }

    /** Reads the entries of the named sections of a file, and passes over the others. */
    private static void forEachEntryOf(TextFile file, List<String> sections, EntryReader reader) throws IOException {
        parse(
                file,
                json -> forEachEntry(file, json, section -> {
                    if (json.currentToken() == JsonToken.START_OBJECT) {
                        forEachEntry(file, json, id -> {
                            if (sections.contains(section)) {
                                reader.read(id, json);
                            }
                        });
                    }
                }));
    }

    /** Moves to each value of the object just entered, and skips what the action leaves unread. */
    private static void forEachEntry(TextFile file, JsonParser json, IOConsumer<String> action) throws IOException {
        for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
            file.startRecord();
            json.nextToken();
            action.accept(key);
            json.skipChildren();
        }
    }

    private static void parse(TextFile file, IOConsumer<JsonParser> reader) throws IOException {
        try (JsonParser json = JsonRecords.FACTORY.createParser(file)) {
            while (json.nextToken() != null) {
                requireObject(json, file.place());
                reader.accept(json);
            }
        } catch (JsonProcessingException e) {
            throw file.error(JsonRecords.cause(e));
        }
    }

    private static Map<String, @Nullable Object> object(JsonParser json, Place place) throws IOException {
        requireObject(json, place);
        return JsonRecords.object(json);
    }

    private static void requireObject(JsonParser json, Place place) {
        if (json.currentToken() != JsonToken.START_OBJECT) {
            throw place.error("expected a JSON object, as in a store of LangChain or LlamaIndex");
        }
    }

    private static @Nullable Path beside(Path file, String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(name, name + ".gz"))
                .map(file::resolveSibling)
                .filter(Files::exists)
                .findFirst()
                .orElse(null);
    }
}
