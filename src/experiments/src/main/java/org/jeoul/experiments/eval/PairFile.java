package org.jeoul.experiments.eval;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TableFile;
import org.jeoul.experiments.io.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file that gives a number to pairs of a query and a document, as judgements and runs do: TREC's columns, a
 * table whose header names them, or JSON.
 */
abstract class PairFile {
    /** @param value the grade or score, as written */
    record Pair(String query, String document, String value) {
        Pair {
            query = query.strip();
            document = document.strip();
        }
    }

    /** Gives the grade or score of a row. */
    interface Values extends BiFunction<List<String>, Place, String> {}

    /** Where rows with named columns have their pairs. */
    record Table(PairColumns columns, int query, int document, Values values) {}

    /** A # that stands alone starts a comment, unless TREC's second column follows it. */
    private static final Pattern COMMENT = Pattern.compile("\\s*#++(?!\\S)(?!\\s+Q?0\\s)");

    /** Fixed by the first line, or a line that lost a column would pass for another layout. */
    private int width;

    /** Whether a line without a header may have this many columns. */
    abstract boolean fits(int columns);

    boolean isSameLayout(int first, int columns) {
        return first == columns;
    }

    /** What a line of this many columns holds, for a message; for a number that does not fit, the usual layout. */
    abstract String layout(int columns);

    /** Reads a line whose number of columns fits. */
    abstract Pair pair(List<String> cells, Place place);

    abstract Values values(PairColumns columns);

    /** The value of a document that is only listed, at a rank counted from 1. */
    abstract String valueInList(int rank);

    /** Takes a query that may have no documents. */
    void addQuery(String query) {}

    abstract void add(Pair pair, Place place);

    final void read(Path path, @Nullable Charset encoding) throws IOException {
        try (TextFile file = TextFile.open(path, encoding)) {
            if (JsonPairs.isJson(file)) {
                JsonPairs.read(file, this);
                return;
            }
            TableFile rows = new TableFile(
                    file, new TableFile.Expected(PairColumns.ID_NAMES, " ;,", this::fits, PairFile::isComment, true));
            if (rows.header().isEmpty()) {
                readLines(rows);
                return;
            }
            Table table = table(new PairColumns(rows.header(), rows.place()));
            for (List<String> row = rows.nextRow(); row != null; row = rows.nextRow()) {
                addRow(table, row, rows.place());
            }
        }
    }

    final void addChecked(Pair pair, Place place) {
        if (pair.query.isEmpty() || pair.document.isEmpty()) {
            throw place.error("an id is empty");
        }
        add(pair, place);
    }

    final Table table(PairColumns columns) {
        return new Table(
                columns, columns.position(PairColumns.QUERY), columns.position(PairColumns.DOCUMENT), values(columns));
    }

    final void addRow(Table table, List<String> row, Place place) {
        String query = table.columns.cell(row, table.query, place);
        add(new Pair(query, table.columns.cell(row, table.document, place), table.values.apply(row, place)), place);
    }

    private static boolean isComment(String line) {
        return line.indexOf('#') >= 0 && COMMENT.matcher(line).lookingAt();
    }

    /** A line such as "#draft" or "#q1 0 d1 1" is a row if it has the form of the others, which shows only at the end. */
    private void readLines(TableFile rows) throws IOException {
        Map<Place, List<String>> doubtful = new LinkedHashMap<>();
        for (List<String> row = rows.nextRow(); row != null; row = rows.nextRow()) {
            List<String> cells = row.getFirst().startsWith("\"") ? withoutQuotes(row) : row;
            if (cells.getFirst().startsWith("#") && !cells.getFirst().matches("#\\d.*")) {
                doubtful.put(rows.place(), cells);
            } else {
                addLine(cells, rows.place());
            }
        }
        doubtful.forEach((place, cells) -> {
            boolean hasNumber = cells.stream().skip(2).anyMatch(cell -> !Double.isNaN(number(cell)));
            if (isExpected(cells.size()) && (hasNumber || cells.size() == 2)) {
                addLine(cells, place);
            }
        });
    }

    /** TREC's layout knows no quotes, but R and spreadsheets put them around every text. */
    private static List<String> withoutQuotes(List<String> row) {
        return row.stream().map(cell -> cell.replaceFirst("^\"(.*)\"$", "$1")).toList();
    }

    private boolean isExpected(int columns) {
        return width == 0 ? fits(columns) : isSameLayout(width, columns);
    }

    private void addLine(List<String> cells, Place place) {
        if (!isExpected(cells.size())) {
            throw place.error("expected " + layout(width) + ", but found " + cells.size() + " in "
                    + BadInputException.quote(String.join(" ", cells)));
        }
        width = cells.size();
        addChecked(pair(cells, place), place);
    }

    /** Reads a decimal number, or gives NaN. Java alone would also take {@code 1d} and {@code 1f}. */
    static double number(String cell) {
        String text = cell.strip();
        char last = text.isEmpty() ? ' ' : text.charAt(text.length() - 1);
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
