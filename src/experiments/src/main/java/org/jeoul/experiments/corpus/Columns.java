package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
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
    private static final String TEXT = "text contents content body passage document 본문 내용 page_content pagecontent";
    private static final String VECTOR = "vector embedding";

    static Columns ofDocuments(ReadOptions options) {
        boolean tokens = options.tokenColumn() != null;
        Stream<List<String>> chosen = options.textColumns().stream().map(name -> names(name, TEXT));
        boolean single = tokens || options.textColumns().isEmpty();
        return new Columns(
                names(options.idColumn(), "_id id docid doc_id docno pid id_"),
                tokens ? List.of() : names(options.titleColumn(), "title 제목"),
                single ? List.of(names(options.tokenColumn(), TEXT)) : chosen.toList(),
                names(options.vectorColumn(), VECTOR),
                tokens);
    }

    static Columns ofQueries(ReadOptions options) {
        List<String> id = names(null, "_id qid query_id query-id id 번호");
        List<String> text = names(options.tokenColumn(), "text query question title contents 질의 질문 검색어");
        return new Columns(id, List.of(), List.of(text), names(null, VECTOR), options.tokenColumn() != null);
    }

    private static List<String> names(@Nullable String chosen, String usual) {
        return chosen == null ? List.of(usual.split(" ", -1)) : List.of(TableFile.fold(chosen));
    }

    List<String> allNames() {
        List<String> names = new ArrayList<>();
        Stream.concat(Stream.of(id, title, vector), texts.stream()).forEach(names::addAll);
        return names;
    }

    /** The document in a record, with an empty id if it has none. The keys that it does not use are its metadata. */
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
        Map<String, @Nullable Object> unused = new LinkedHashMap<>(record);
        Function<List<String>, @Nullable Object> take = column -> {
            for (String name : column) {
                if (keys.containsKey(name)) {
                    unused.remove(keys.get(name));
                    return Metadata.find(record.get(keys.get(name)), "");
                }
            }
            return nested(column, record, place);
        };
        StringJoiner text = new StringJoiner("\n");
        for (List<String> column : texts) {
            text.add(Metadata.join(take.apply(column), tokens, column.getFirst(), place));
        }
        Object given = take.apply(id);
        String name = Metadata.join(given, false, "id", place).strip();
        if (given != null && (name.isEmpty() || Metadata.flatten(given).size() > 1)) {
            throw place.error(name.isEmpty() ? "the id is empty" : "the id must be one value, not an array");
        }
        String heading = Metadata.join(take.apply(title), false, "title", place);
        float[] numbers = numbers(take.apply(vector), place::error);
        return new Document(name, heading, text.toString(), numbers, place, Metadata.lift(unused), null);
    }

    /** The value of a column that is no key of the record itself; null if it is optional. */
    private @Nullable Object nested(List<String> column, Map<String, @Nullable Object> record, Place place) {
        Object value = column.size() == 1 ? Metadata.find(record, column.getFirst()) : null;
        if (value == null && (column.size() == 1 || texts.contains(column))) {
            throw missing(column, record.keySet(), place::error);
        }
        return value;
    }

    /** The numbers of an array; null if it is empty or missing. */
    static float @Nullable [] numbers(@Nullable Object value, Function<String, BadInputException> error)
            throws IOException {
        Object array = value instanceof String text ? EmbeddedJson.arrayOrText(text.strip()) : value;
        if (array == null || array.equals("")) {
            return null;
        }
        List<?> numbers = array instanceof List<?> list ? list : List.of(Float.NaN);
        float[] vector = new float[numbers.size()];
        for (int i = 0; i < vector.length; i++) {
            vector[i] = numbers.get(i) instanceof Number number ? number.floatValue() : Float.NaN;
            if (!Float.isFinite(vector[i])) {
                throw error.apply("a vector must be an array of finite numbers, such as [0.1, 0.2]");
            }
        }
        return vector.length == 0 ? null : vector;
    }

    BadInputException missing(
            List<String> column, Collection<String> found, Function<String, BadInputException> blame) {
        Stream<String> shown = found.stream().limit(12).map(BadInputException::quote);
        BadInputException error =
                blame.apply("no column or key named \"" + column.getFirst() + "\" among " + shown.toList());
        return column.size() > 1 && !title.isEmpty() ? error.fixedBy("text-column") : error;
    }
}
