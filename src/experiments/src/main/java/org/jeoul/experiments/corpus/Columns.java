package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TableFile;
import org.jspecify.annotations.Nullable;

/**
 * The columns, or JSON keys, that make a document. Each goes by the first of its names that a record has. One with a
 * single name was chosen by the user, so every record must have it.
 */
record Columns(List<String> id, List<String> title, List<List<String>> texts, List<String> vector) {
    private static final List<String> VECTOR = List.of("vector", "embedding");

    static Columns ofDocuments(ReadOptions options) {
        List<String> text = List.of("text", "contents", "content", "body", "passage", "document", "본문", "내용");
        return new Columns(
                names(options.idColumn(), List.of("_id", "id", "docid", "doc_id", "docno", "pid")),
                names(options.titleColumn(), List.of("title", "제목")),
                options.textColumns().isEmpty()
                        ? List.of(text)
                        : options.textColumns().stream().map(name -> names(name, text)).toList(),
                names(options.vectorColumn(), VECTOR));
    }

    static Columns ofQueries() {
        return new Columns(
                List.of("_id", "qid", "query_id", "query-id", "id", "번호"),
                List.of(),
                List.of(List.of("text", "query", "question", "title", "contents", "질의", "질문", "검색어")),
                VECTOR);
    }

    private static List<String> names(@Nullable String chosen, List<String> usual) {
        return chosen == null ? usual : List.of(TableFile.fold(chosen));
    }

    List<String> allNames() {
        return Stream.concat(Stream.of(id, title, vector), texts.stream()).flatMap(List::stream).toList();
    }

    /** The document in a record, with an empty id if it has none. */
    Document document(Map<String, @Nullable Object> values, Place place) throws IOException {
        Reading record = new Reading(values, place);
        List<String> parts = new ArrayList<>();
        for (List<String> text : texts) {
            List<String> lines = record.strings(text);
            if (lines == null) {
                throw missing(text, values.keySet(), place);
            }
            parts.addAll(lines);
        }
        List<String> ids = record.strings(id);
        if (ids != null && (ids.size() != 1 || ids.getFirst().isBlank())) {
            throw place.error(ids.size() > 1 ? "the id must be one value, not an array" : "the id is empty");
        }
        List<String> titles = record.strings(title);
        float[] numbers = record.vector();
        return new Document(
                        ids == null ? "" : ids.getFirst().strip(),
                        titles == null ? "" : String.join("\n", titles),
                        parts.size() == 1 ? parts.getFirst() : String.join("\n", parts),
                        numbers,
                        place)
                .withMetadata(record.metadata());
    }

    BadInputException missing(List<String> column, Collection<String> found, Place place) {
        List<String> shown = found.stream().limit(12).map(BadInputException::quote).toList();
        BadInputException error = place.error("no column or key named \"" + column.getFirst() + "\" among " + shown);
        return column.size() > 1 && !title.isEmpty() ? error.fixedBy("text-column") : error;
    }

    /** One record, whose keys are struck off as they are used. */
    private final class Reading {
        private final Map<String, @Nullable Object> values;
        private final Map<String, @Nullable Object> unused;
        private final Map<String, String> keyByName = new HashMap<>();
        private final Place place;

        Reading(Map<String, @Nullable Object> values, Place place) {
            this.values = values;
            this.unused = new LinkedHashMap<>(values);
            this.place = place;
            for (String key : values.keySet()) {
                String name = TableFile.fold(key);
                if (keyByName.put(name, key) != null && allNames().contains(name)) {
                    throw place.error("the key \"" + name + "\" comes twice");
                }
            }
        }

        @Nullable
        List<String> strings(List<String> column) {
            String key = take(column);
            List<Object> found = key != null ? Metadata.flatten(values.get(key)) : nested(column);
            if (found == null) {
                return null;
            }
            List<String> strings = new ArrayList<>();
            for (Object value : found) {
                if (value instanceof Map) {
                    String name = key != null ? key : column.getFirst();
                    throw place.error("\"" + name + "\" is an object; name one of its keys, as in " + name + ".key");
                }
                strings.add(Metadata.text(value));
            }
            return strings;
        }

        float @Nullable [] vector() throws IOException {
            String key = take(vector);
            return Json.vector(key != null ? values.get(key) : nested(vector), place::error);
        }

        /** BEIR and others keep theirs in an object of this name, whose keys are lifted unless one would clash. */
        Map<String, @Nullable Object> metadata() {
            if (unused.get("metadata") instanceof Map<?, ?> inner && Collections.disjoint(inner.keySet(), unused.keySet())) {
                unused.remove("metadata");
                inner.forEach((key, value) -> unused.put(String.valueOf(key), value));
            }
            return unused;
        }

        private @Nullable String take(List<String> column) {
            for (String name : column) {
                String key = keyByName.get(name);
                if (key != null) {
                    unused.remove(key);
                    return key;
                }
            }
            return null;
        }

        private @Nullable List<Object> nested(List<String> column) {
            if (column.size() != 1) {
                return null;
            }
            List<Object> found = Metadata.find(values, column.getFirst());
            if (found == null) {
                throw missing(column, values.keySet(), place);
            }
            return found;
        }
    }
}
