package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TableFile;
import org.jeoul.experiments.io.TableFile.Expected;
import org.jeoul.experiments.io.TextFile;
import org.jspecify.annotations.Nullable;

/** CSV and TSV with named columns, and TSV with no header whose two columns are the id and the text. */
final class TableRecords {
    private static final Pattern WHOLE_NUMBER_WITH_POINT = Pattern.compile("\\d+\\.0");
    private static final Pattern ROUNDED_NUMBER = Pattern.compile("\\d(\\.\\d+)?E\\+\\d+");
    private static final Pattern ID_AND_TAB = Pattern.compile("(?m)^\\S++\t\\S");

    private TableRecords() {}

    /** Returns false, having read nothing, if a file with no telling extension does not look like a table. */
    static boolean read(TextFile file, Records records) throws IOException {
        Columns columns = records.columns;
        boolean surely = TextFile.extension(file.path()).matches("csv|tsv|tab")
                || (records.areQueries() && ID_AND_TAB.matcher(file.peek()).find());
        boolean usualText = columns.texts().getFirst().size() > 1;
        IntPredicate idAndText = width -> width == 2 && usualText;
        TableFile table = new TableFile(file, new Expected(columns.allNames(), "\t", idAndText, line -> false, surely));
        boolean bare = table.header().isEmpty();
        boolean fits =
                idAndText.test(String.join("\t", table.firstRow()).strip().split("\t", -1).length);
        if (file.peek().isBlank() || (bare && !surely && !(fits && records.areQueries()))) {
            return false;
        } else if (bare && fits) {
            table.assumeHeader(List.of(columns.id().getFirst(), "text"));
        }
        readRows(table, records, usualText);
        return true;
    }

    private static void readRows(TableFile table, Records records, boolean usualText) throws IOException {
        int id = table.column(records.columns.id());
        int last = id;
        for (List<String> text : records.columns.texts()) {
            if (table.column(text) < 0) {
                String advice =
                        table.header().isEmpty() ? "; with no header, each row must be an id, a tab and a text" : "";
                throw records.columns.missing(
                        text, table.firstRow(), cause -> table.place().error(cause + advice));
            }
            last = Math.max(last, table.column(text));
        }
        List<String> keys = keys(table.header());
        // Prose that happens to look like an array stays as it is.
        int prose = usualText ? table.column(records.columns.texts().getFirst()) : -1;
        for (List<String> row = table.nextRow(); row != null; row = table.nextRow()) {
            if (row.size() <= last) {
                throw table.place().error("the row ends before its " + keys.get(last) + " column");
            }
            Map<String, @Nullable Object> record = new LinkedHashMap<>();
            for (int i = 0; i < keys.size(); i++) {
                String cell = i < row.size() ? row.get(i).strip() : "";
                Object value = i == id ? id(cell, table.place()) : i == prose ? cell : EmbeddedJson.arrayOrText(cell);
                if (!cell.isEmpty() || !keys.get(i).startsWith("#")) {
                    record.put(keys.get(i), value);
                }
            }
            records.add(record, table.place());
        }
    }

    /** A column with no name, or with that of an earlier one, is told apart by its number. */
    private static List<String> keys(List<String> header) {
        List<String> keys = new ArrayList<>();
        for (String name : header) {
            keys.add(name.strip() + (name.isBlank() || keys.contains(name.strip()) ? "#" + (keys.size() + 1) : ""));
        }
        return keys;
    }

    /** Spreadsheets take ids for numbers. */
    private static String id(String cell, Place place) {
        if (ROUNDED_NUMBER.matcher(cell).matches()) {
            throw place.error("the id " + cell + " was rounded by a spreadsheet; save that column as text");
        }
        return WHOLE_NUMBER_WITH_POINT.matcher(cell).matches() ? cell.substring(0, cell.length() - 2) : cell;
    }
}
