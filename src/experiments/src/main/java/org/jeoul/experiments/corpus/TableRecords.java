package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TableFile;
import org.jeoul.experiments.io.TextFile;
import org.jspecify.annotations.Nullable;

/** CSV and TSV with named columns, and TSV with no header whose two columns are the id and the text. */
final class TableRecords {
    private static final Pattern WHOLE_NUMBER_WITH_POINT = Pattern.compile("\\d+\\.0");
    private static final Pattern ROUNDED_NUMBER = Pattern.compile("\\d\\.\\d+E\\+\\d+");

    private TableRecords() {}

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
                    || !records.options.textColumns().isEmpty()) {
                List<String> cells = List.of(first.replace("\"", "").strip().split("\\s*[\t,;]\\s*", -1));
                throw columns.missing(columns.texts().getFirst(), cells, new Place(file.path(), 1));
            }
            table = TableFile.withoutHeader(file, List.of("_id", "text"));
        }
        List<String> header = table.header();
        for (List<String> text : columns.texts()) {
            if (table.column(text) < 0) {
                throw columns.missing(text, header, table.place());
            }
        }
        int width = columns.texts().stream().mapToInt(table::column).max().orElse(0);
        int id = table.column(columns.id());
        for (List<String> row = table.nextRow(); row != null; row = table.nextRow()) {
            if (row.size() <= Math.max(width, id)) {
                throw table.place().error("the row ends before its " + header.get(Math.max(width, id)) + " column");
            }
            Map<String, @Nullable Object> values = new LinkedHashMap<>();
            for (int i = 0; i < header.size(); i++) {
                String cell = i < row.size() ? row.get(i).strip() : "";
                values.put(header.get(i).strip(), i == id ? id(cell, table) : Json.cell(cell));
            }
            records.add(values, table.place());
        }
    }

    /** Spreadsheets take ids for numbers. */
    private static String id(String cell, TableFile table) {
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
