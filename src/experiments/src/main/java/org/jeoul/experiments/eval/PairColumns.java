package org.jeoul.experiments.eval;

import java.util.List;
import java.util.stream.Stream;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TableFile;

/** The names in a table's header, or the keys of a JSON record, of a run or of judgements. */
final class PairColumns {
    /** A question's text stands for it where there is no id. */
    static final List<String> QUERY =
            List.of("query-id", "q-id", "topic-id", "question-id", "topic", "query", "question", "질의", "질문");

    /** PyTerrier's results have both: there docno is the id, and docid a number inside the index. */
    static final List<String> DOCUMENT = List.of(
            "corpus-id", "doc-no", "doc-id", "document-id", "p-id", "passage-id", "doc-ids", "document", "doc", "문서");

    /** Every spelling of both, such as query-id, query_id, query id and queryid. */
    static final List<String> ID_NAMES = Stream.concat(QUERY.stream(), DOCUMENT.stream())
            .flatMap(name -> Stream.of("-", "_", " ", "").map(joint -> name.replace("-", joint)))
            .toList();

    private static final List<String> TEXT = List.of("", "id", "_id", "title", "text", "answer", "제목", "답변");

    private final List<String> names;
    private final List<String> plainNames;
    private final Place place;

    PairColumns(List<String> names, Place place) {
        this.names = names;
        this.plainNames = names.stream().map(PairColumns::plain).toList();
        this.place = place;
    }

    private static String plain(String name) {
        return TableFile.fold(name).replaceAll("[-_ ]", "");
    }

    List<String> names() {
        return names;
    }

    boolean has(List<String> wanted) {
        return wanted.stream().map(PairColumns::plain).anyMatch(plainNames::contains);
    }

    boolean hasOnlyIdsAndText() {
        return Stream.of(QUERY, DOCUMENT, TEXT)
                .flatMap(List::stream)
                .map(PairColumns::plain)
                .toList()
                .containsAll(plainNames);
    }

    /** The position of the first of these names that is there. */
    int position(List<String> wanted) {
        for (String name : wanted) {
            int column = plainNames.indexOf(plain(name));
            if (column != plainNames.lastIndexOf(plain(name))) {
                throw place.error("two columns are named " + name);
            }
            if (column >= 0) {
                return column;
            }
        }
        throw place.error("the header lacks a column named one of: " + String.join(", ", wanted) + "; it has "
                + BadInputException.quote(String.join(", ", names)));
    }

    /** Reads the column of the first of these names that is there. */
    PairFile.Values require(List<String> wanted) {
        int column = position(wanted);
        return (row, rowPlace) -> cell(row, column, rowPlace);
    }

    String cell(List<String> row, int column, Place rowPlace) {
        if (column >= row.size() || row.get(column).isBlank()) {
            throw rowPlace.error("the row has no " + names.get(column));
        }
        return row.get(column).strip();
    }
}
