package org.jeoul.experiments.corpus;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.TableFile;
import org.jspecify.annotations.Nullable;

/** The columns, or JSON keys, that make a record. */
record Columns(Column id, Column title, List<Column> texts, Column vector) {
    /** Goes by the first of its names that a file has. */
    record Column(List<String> names, boolean required) {
        private static Column of(@Nullable String chosen, boolean required, String... usual) {
            return chosen == null
                    ? new Column(List.of(usual), required)
                    : new Column(List.of(TableFile.fold(chosen)), true);
        }
    }

    private static final Column VECTOR = Column.of(null, false, "vector");

    static Columns ofDocuments(ReadOptions options) {
        List<Column> texts = options.textColumns().isEmpty()
                ? List.of(
                        Column.of(null, true, "text", "contents", "content", "body", "passage", "document", "본문", "내용"))
                : options.textColumns().stream()
                        .map(name -> Column.of(name, true))
                        .toList();
        return new Columns(
                Column.of(options.idColumn(), false, "_id", "id", "docid", "doc_id", "docno", "pid"),
                Column.of(options.titleColumn(), false, "title", "제목"),
                texts,
                VECTOR);
    }

    static Columns ofQueries() {
        return new Columns(
                Column.of(null, false, "_id", "qid", "query_id", "query-id", "id", "번호"),
                Column.of(null, false),
                List.of(Column.of(null, true, "text", "query", "question", "title", "contents", "질의", "질문", "검색어")),
                VECTOR);
    }

    List<Column> all() {
        return Stream.concat(Stream.of(id, title, vector), texts.stream()).toList();
    }

    List<String> allNames() {
        return all().stream().flatMap(column -> column.names().stream()).toList();
    }

    /** The cause to report when a required column is not among those found. */
    String missing(Column column, Collection<String> found) {
        boolean queries = title.names().isEmpty();
        List<String> shown =
                found.stream().limit(12).map(BadInputException::quote).toList();
        return "no column or key named \"" + column.names().getFirst() + "\" among " + shown
                + (column.names().size() > 1 && !queries ? "; choose one with --text-column" : "");
    }
}
