package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jeoul.experiments.corpus.Columns.Column;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TableFile;
import org.jeoul.experiments.io.TextFile;
import org.jspecify.annotations.Nullable;

/** CSV and TSV with named columns, and TSV with no header whose two columns are the id and the text. */
final class TableRecords {
    private static final Pattern WHOLE_NUMBER_WITH_POINT = Pattern.compile("\\d+\\.0");
    private static final Pattern ROUNDED_NUMBER = Pattern.compile("\\d\\.\\d+E\\+\\d+");

    private final TableFile table;
    private final Columns columns;
    private final Map<Column, Integer> positions = new HashMap<>();

    private TableRecords(TableFile table, Columns columns) {
        this.table = table;
        this.columns = columns;
        for (Column column : columns.all()) {
            int position = table.column(column.names());
            if (position < 0 && column.required()) {
                throw table.place().error(columns.missing(column, table.header()));
            }
            positions.put(column, position);
        }
    }

    /** Whether a file that has no telling extension is a table; Excel saves "Unicode text" as .txt. */
    static boolean looksLikeTable(String head, Columns columns, boolean queries) {
        String first = firstLine(head);
        long known = Arrays.stream(first.split("[\t,;]", -1))
                .filter(cell -> columns.allNames().contains(TableFile.fold(cell.replace("\"", ""))))
                .count();
        return known >= 2 || (known == 1 && first.contains("\t")) || (queries && isIdAndText(first));
    }

    static void read(TextFile file, Records records) throws IOException {
        String head = file.peek();
        String first = firstLine(head);
        if (first.isEmpty()) {
            return;
        }
        Columns columns = records.columns;
        TableFile table = TableFile.withHeader(file, columns.allNames());
        if (table == null) {
            if (!isIdAndText(first)
                    || startsWithUnknownHeader(head)
                    || columns.texts().getFirst().names().size() == 1) {
                List<String> cells = List.of(first.replace("\"", "").strip().split("\\s*[\t,;]\\s*", -1));
                throw file.error(columns.missing(columns.texts().getFirst(), cells) + ", or add a header row");
            }
            table = TableFile.withoutHeader(file, List.of("_id", "text"));
        }
        new TableRecords(table, columns).readRows(records);
    }

    private void readRows(Records records) throws IOException {
        for (List<String> row = table.nextRow(); row != null; row = table.nextRow()) {
            List<String> cells = row;
            Place place = table.place();
            String vector = cell(cells, columns.vector());
            records.add(
                    column -> cell(cells, column),
                    vector == null ? null : JsonRecords.parseVector(vector, place::error),
                    place);
        }
    }

    private @Nullable String cell(List<String> row, Column column) {
        int position = positions.getOrDefault(column, -1);
        if (position >= row.size()) {
            throw table.place()
                    .error("the row ends before its " + table.header().get(position) + " column");
        }
        if (position < 0) {
            return null;
        }
        String cell = row.get(position).strip();
        return column.equals(columns.id()) ? id(cell) : cell;
    }

    /** Spreadsheets take ids for numbers. */
    private String id(String cell) {
        if (ROUNDED_NUMBER.matcher(cell).matches()) {
            throw table.place().error("the id " + cell + " was rounded by a spreadsheet; save that column as text");
        }
        return WHOLE_NUMBER_WITH_POINT.matcher(cell).matches() ? cell.substring(0, cell.length() - 2) : cell;
    }

    /** Two words above rows whose ids have digits name the columns, and must not become a record. */
    private static boolean startsWithUnknownHeader(String head) {
        List<String> rows =
                head.lines().filter(line -> !line.isBlank()).limit(5).toList();
        return rows.size() > 1
                && rows.getFirst().strip().matches("[\\p{L}_\"-]+ *\t *[\\p{L}_\"-]+")
                && rows.stream().skip(1).allMatch(row -> row.matches("[^\t\\d]*+\\d.*"));
    }

    private static boolean isIdAndText(String line) {
        return line.strip().split("\t", -1).length == 2;
    }

    private static String firstLine(String head) {
        return head.lines().filter(line -> !line.isBlank()).findFirst().orElse("");
    }
}
