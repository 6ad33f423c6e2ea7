package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TableFile;
import org.jspecify.annotations.Nullable;

/**
 * The columns, or JSON keys, that make a document. Each goes by the first of its names that a record has. One with a
 * single name was chosen by the user: it may be nested, and every record must have it.
 */
record Columns(List<String> id, List<String> title, List<List<String>> texts, List<String> vector, boolean tokens) {
    private static final List<String> VECTOR = split("vector embedding");

    static Columns ofDocuments(ReadOptions options) {
        List<List<String>> texts = options.textColumns().stream()
                .map(name -> List.of(TableFile.fold(name)))
                .toList();
        String usual = "text contents content body passage document 본문 내용 page_content pagecontent";
        return of(
                options,
                names(options.idColumn(), split("_id id docid doc_id docno pid id_")),
                names(options.titleColumn(), split("title 제목")),
                texts.isEmpty() ? List.of(split(usual)) : texts,
                names(options.vectorColumn(), VECTOR));
    }

    static Columns ofQueries(ReadOptions options) {
        List<String> text = split("text query question title contents 질의 질문 검색어");
        return of(options, split("_id qid query_id query-id id 번호"), List.of(), List.of(text), VECTOR);
    }

    private static Columns of(
            ReadOptions options, List<String> id, List<String> title, List<List<String>> texts, List<String> vector) {
        return options.tokenColumn() == null
                ? new Columns(id, title, texts, vector, false)
                : new Columns(id, List.of(), List.of(names(options.tokenColumn(), List.of())), vector, true);
    }

    private static List<String> names(@Nullable String chosen, List<String> usual) {
        return chosen == null ? usual : List.of(TableFile.fold(chosen));
    }

    private static List<String> split(String names) {
        return List.of(names.split(" "));
    }

    List<String> allNames() {
        return Stream.concat(Stream.of(id, title, vector), texts.stream())
                .flatMap(List::stream)
                .toList();
    }

    /** The document in a record, with an empty id if it has none. What is left of the record becomes its metadata. */
    Document document(Map<String, @Nullable Object> record, Place place) throws IOException {
        Map<String, String> keys = new HashMap<>();
        for (String key : record.keySet()) {
            if (keys.put(TableFile.fold(key), key) != null && allNames().contains(TableFile.fold(key))) {
                throw place.error("the key " + BadInputException.quote(key) + " comes twice");
            }
        }
        if (vector.size() > 1 && !(record.get(keys.get("embedding")) instanceof List)) {
            keys.remove("embedding"); // such as the name of a model
        }
        List<String> used = new ArrayList<>();
        Function<List<String>, @Nullable Object> take = column -> {
            for (String name : column) {
                if (keys.containsKey(name)) {
                    used.add(keys.get(name));
                    return Metadata.find(record.get(keys.get(name)), "");
                }
            }
            Object nested = column.size() == 1 ? Metadata.find(record, column.getFirst()) : null;
            if (nested == null && (column.size() == 1 || texts.contains(column))) {
                throw missing(column, record.keySet(), place);
            }
            return nested;
        };
        String text = null;
        for (List<String> column : texts) {
            String part = text(take.apply(column), column, place);
            text = text == null ? part : text + "\n" + part;
        }
        Object given = take.apply(id);
        String name = text(given, id, place).strip();
        if (given != null && (name.isEmpty() || Metadata.flatten(given).size() > 1)) {
            throw place.error(name.isEmpty() ? "the id is empty" : "the id must be one value, not an array");
        }
        String heading = text(take.apply(title), title, place);
        float[] numbers = Json.vector(take.apply(vector), place::error);
        used.forEach(record::remove);
        return new Document(name, heading, String.valueOf(text), numbers, place).withMetadata(Metadata.lift(record));
    }

    /** The elements of an array take a line each, or are tokens, within which a no-break space stands for a space. */
    private String text(@Nullable Object value, List<String> column, Place place) {
        if (value instanceof String text) {
            return text;
        }
        List<String> parts = new ArrayList<>();
        for (Object part : Metadata.flatten(value)) {
            if (part instanceof Map) {
                throw place.error("\"" + column.getFirst() + "\" is an object; name one of its keys, as in item.name");
            }
            parts.add(tokens ? Metadata.text(part).replaceAll("\\p{javaWhitespace}", "\u00A0") : Metadata.text(part));
        }
        return String.join(tokens ? " " : "\n", parts);
    }

    BadInputException missing(List<String> column, Collection<String> found, Place place) {
        List<String> shown =
                found.stream().limit(12).map(BadInputException::quote).toList();
        BadInputException error = place.error("no column or key named \"" + column.getFirst() + "\" among " + shown);
        return column.size() > 1 && !title.isEmpty() ? error.fixedBy("text-column") : error;
    }
}
