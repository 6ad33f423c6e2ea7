package org.jeoul.experiments.eval;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TableFile;
import org.jeoul.experiments.io.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file whose rows give a number to a query and a document, as judgements and runs do: TREC's columns, or a
 * table whose header names them.
 */
abstract class PairFile {
    private static final List<String> QUERY_COLUMNS = List.of("query-id", "q-id", "topic-id", "topic", "query", "질의");
    private static final List<String> DOCUMENT_COLUMNS =
            List.of("corpus-id", "doc-id", "document-id", "doc-no", "p-id", "문서");

    private final List<String> valueColumns;
    private String separator = "";

    PairFile(List<String> valueColumns) {
        this.valueColumns = valueColumns;
    }

    /** Whether a line without a header may have this many columns. */
    abstract boolean fits(int columns);

    /** The columns that {@link #fits}, for a message. */
    abstract String layout();

    /** Takes a line whose number of columns fits. */
    abstract void addLine(List<String> cells, Place place);

    /** Takes a row of a table. */
    abstract void add(String query, String document, String value, Place place);

    final void read(Path path, @Nullable Charset encoding) throws IOException {
        try (TextFile file = TextFile.open(path, encoding)) {
            TableFile table = TableFile.withHeader(
                    file, spellings(Stream.concat(QUERY_COLUMNS.stream(), DOCUMENT_COLUMNS.stream())));
            if (table != null) {
                readTable(table);
            } else {
                readLines(file);
            }
        }
    }

    private void readTable(TableFile table) throws IOException {
        int query = column(table, QUERY_COLUMNS);
        int document = column(table, DOCUMENT_COLUMNS);
        int value = column(table, valueColumns);
        for (List<String> row = table.nextRow(); row != null; row = table.nextRow()) {
            add(cell(table, row, query), cell(table, row, document), cell(table, row, value), table.place());
        }
    }

    private static int column(TableFile table, List<String> names) {
        int column = table.column(spellings(names.stream()));
        if (column < 0) {
            throw table.place().error("the header lacks a column named one of: " + String.join(", ", names));
        }
        return column;
    }

    /** Such as query-id, query_id, query id and queryid. */
    private static List<String> spellings(Stream<String> names) {
        return names.flatMap(name -> Stream.of("-", "_", " ", "").map(joint -> name.replace("-", joint)))
                .toList();
    }

    private static String cell(TableFile table, List<String> row, int column) {
        if (column >= row.size() || row.get(column).isBlank()) {
            throw table.place().error("the row has no " + table.header().get(column));
        }
        return row.get(column).strip();
    }

    private void readLines(TextFile file) throws IOException {
        boolean first = true;
        for (String text = file.readLine(); text != null; text = file.readLine()) {
            String line = text.strip();
            if (line.isEmpty() || line.charAt(0) == '#') {
                continue;
            }
            if (first) {
                separator = Stream.of("", ";", ",")
                        .filter(candidate -> fits(split(line, candidate).size()))
                        .findFirst()
                        .orElse("");
                first = false;
            }
            List<String> cells = split(line, separator);
            if (fits(cells.size())) {
                addLine(cells, new Place(file.path(), file.line()));
            } else if (!cells.isEmpty()) {
                throw file.error("expected " + layout() + ", but found " + cells.size() + " in "
                        + BadInputException.quote(line));
            }
        }
    }

    /** With no separator, tabs part the cells if they alone give enough, since an id may then hold spaces. */
    private List<String> split(String line, String by) {
        if (!by.isEmpty()) {
            return Arrays.stream(line.split(by))
                    .map(String::strip)
                    .filter(cell -> !cell.isEmpty())
                    .toList();
        }
        List<String> words = words(line);
        if (line.indexOf('\t') >= 0 && line.indexOf(' ') >= 0) {
            List<String> tabbed = split(line, "\t");
            return fits(tabbed.size()) && (hasIteration(tabbed) || !hasIteration(words)) ? tabbed : words;
        }
        return words;
    }

    /** Whether the second cell is TREC's unused column, which shows that the line was split rightly. */
    private static boolean hasIteration(List<String> cells) {
        return cells.get(1).equals("0") || cells.get(1).equals("Q0");
    }

    private static List<String> words(String line) {
        List<String> words = new ArrayList<>(6);
        int start = 0;
        for (int i = 0; i <= line.length(); i++) {
            if (i == line.length() || line.charAt(i) <= ' ') {
                if (i > start) {
                    words.add(line.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }

    /** Reads a decimal number, or gives NaN. Java alone would also take {@code 1d} and {@code 1f}. */
    static double number(String text) {
        char last = text.charAt(text.length() - 1);
        if (last > '9') {
            return text.matches("(?i)[-+]?inf(inity)?")
                    ? (text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY)
                    : Double.NaN;
        }
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }
}
