package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.util.ArrayList;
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

    /** Returns false, having read nothing, if a file with no telling extension does not look like a table. */
    static boolean read(TextFile file, Records records) throws IOException {
        Columns columns = records.columns;
        boolean surely = TextFile.extension(file.path()).matches("csv|tsv|tab");
        boolean usualText = columns.texts().getFirst().size() > 1;
        TableFile table = new TableFile(
                file,
                new TableFile.Expected(
                        columns.allNames(), "\t", width -> width == 2 && usualText, line -> false, surely));
        boolean bare = table.header().isEmpty();
        boolean idAndText =
                bare && usualText && String.join("\t", table.firstRow()).strip().split("\t").length == 2;
        if (file.peek().isBlank() || (bare && !surely && !(idAndText && records.areQueries()))) {
            return false;
        }
        int id = bare ? 0 : table.column(columns.id());
        int last = bare ? 1 : id;
        for (List<String> text : idAndText ? List.<List<String>>of() : columns.texts()) {
            if (table.column(text) < 0) {
                throw columns.missing(
                        text, List.of(String.join("\t", table.firstRow()).split("[\t,;]")), table.place());
            }
            last = Math.max(last, table.column(text));
        }
        List<String> keys = keys(bare ? List.of(columns.id().getFirst(), "text") : table.header());
        // Prose that happens to look like an array stays as it is.
        int prose = !usualText ? -1 : bare ? 1 : table.column(columns.texts().getFirst());
        for (List<String> row = table.nextRow(); row != null; row = table.nextRow()) {
            Place place = table.place();
            if (row.size() <= last || (bare && row.size() > 2)) {
                throw place.error(
                        row.size() <= last
                                ? "the row ends before its " + keys.get(last) + " column"
                                : "the row has " + row.size()
                                        + " cells, but a table with no header has an id and a text");
            }
            Map<String, @Nullable Object> record = new LinkedHashMap<>();
            for (int i = 0; i < keys.size(); i++) {
                String cell = i < row.size() ? row.get(i).strip() : "";
                if (!cell.isEmpty() || !keys.get(i).startsWith("#")) {
                    record.put(keys.get(i), i == id ? id(cell, place) : i == prose ? cell : Json.cell(cell));
                }
            }
            records.add(columns.document(record, place), place);
        }
        return true;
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
