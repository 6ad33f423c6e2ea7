package org.jeoul.experiments.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a table as a spreadsheet saves it: separated by commas, semicolons, tabs or bars, perhaps with a title
 * above the header and blank rows anywhere.
 */
public final class TableFile {
    private static final List<Character> SEPARATORS = List.of('\t', ',', ';', '|');
    private static final int MOST_LINES_ABOVE_HEADER = 30;

    private final TextFile file;
    private final List<String> header;
    private final @Nullable Iterator<CSVRecord> records;
    private @Nullable String nextLine;
    private long line;

    private TableFile(TextFile file, char separator, List<String> header) throws IOException {
        this.file = file;
        this.header = header;
        line = file.line();
        records = separator == '\t' ? null : format(separator).parse(file).iterator();
        nextLine = separator == '\t' ? file.readLine() : null;
    }

    /**
     * Finds the header by the column names that the caller knows. If there is none, returns null and has read
     * nothing.
     */
    public static @Nullable TableFile withHeader(TextFile file, Collection<String> knownNames) throws IOException {
        Set<String> known = knownNames.stream().map(TableFile::fold).collect(Collectors.toSet());
        List<String> lines = file.peek().lines().limit(MOST_LINES_ABOVE_HEADER).toList();
        for (int needed = 2; needed >= 1; needed--) {
            for (int row = 0; row < lines.size(); row++) {
                for (char separator : SEPARATORS) {
                    List<String> cells = split(lines.get(row), separator);
                    if (cells.stream()
                                            .map(TableFile::fold)
                                            .filter(known::contains)
                                            .count()
                                    >= needed
                            && (needed == 2 || couldBeHeader(cells, lines.subList(0, row), separator))) {
                        for (int skipped = 0; skipped <= row; skipped++) {
                            file.readLine();
                        }
                        return new TableFile(file, cells.size() == 1 ? loneSeparator(file) : separator, cells);
                    }
                }
            }
        }
        return null;
    }

    /** Reads tab-separated rows that have no header, as if it were the given one. */
    public static TableFile withoutHeader(TextFile file, List<String> columns) throws IOException {
        return new TableFile(file, '\t', columns);
    }

    /** A column's name without the differences that do not matter: case, outer spaces and Unicode composition. */
    public static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
    }

    public List<String> header() {
        return header;
    }

    /** The position of the first of these names that the header has, or -1. */
    public int column(List<String> names) {
        List<String> folded = header.stream().map(TableFile::fold).toList();
        for (String name : names) {
            int column = folded.indexOf(fold(name));
            if (column != folded.lastIndexOf(fold(name))) {
                throw new BadInputException(file.path(), "two columns are named " + name);
            }
            if (column >= 0) {
                return column;
            }
        }
        return -1;
    }

    /** Where the row last returned begins; at first, the header. */
    public Place place() {
        return new Place(file.path(), line);
    }

    /** The cells of the next row that is not blank, or null at the end. */
    public @Nullable List<String> nextRow() throws IOException {
        while (true) {
            List<String> cells = records != null ? nextQuotedRow(records) : nextTabbedRow();
            if (cells == null) {
                return null;
            }
            int width = widthWithoutBlanks(cells);
            if (width > header.size()) {
                throw place().error("the row has " + width + " cells, but the table has " + header.size()
                        + " columns; a cell that holds the separator needs quotes");
            }
            if (width > 0) {
                return cells;
            }
        }
    }

    private @Nullable List<String> nextQuotedRow(Iterator<CSVRecord> rows) throws IOException {
        file.startRecord();
        line = file.line() + 1;
        try {
            return rows.hasNext() ? rows.next().toList() : null;
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
                throw place().error("a quoted cell is not closed properly; write a quote inside a cell as two quotes");
            }
            throw e.getCause();
        }
    }

    /** Some programs quote tab-separated cells and others never do, so a stray quote must not swallow later rows. */
    private @Nullable List<String> nextTabbedRow() throws IOException {
        if (nextLine == null) {
            return null;
        }
        line = file.line();
        StringBuilder row = new StringBuilder(nextLine);
        long quotes = count(nextLine, '"');
        long tabs = count(nextLine, '\t');
        int tabsInRow = header.size() - 1;
        while ((nextLine = file.readLine()) != null
                && quotes % 2 == 1
                && (tabs < tabsInRow || count(nextLine, '\t') < tabsInRow)) {
            if (row.length() + nextLine.length() > TextFile.MAX_RECORD_LENGTH) {
                throw place().error("a quoted cell is not closed within " + TextFile.MAX_RECORD_LENGTH + " characters");
            }
            row.append('\n').append(nextLine);
            quotes += count(nextLine, '"');
            tabs += count(nextLine, '\t');
        }
        return split(row.toString(), '\t');
    }

    /** Honours the quotes in a row if they are well formed, and otherwise takes them as text. */
    private static List<String> split(String row, char separator) throws IOException {
        if (row.indexOf('"') >= 0) {
            try (CSVParser parser = CSVParser.parse(row, format(separator))) {
                List<CSVRecord> parsed = parser.getRecords();
                if (parsed.size() == 1) {
                    return parsed.getFirst().toList();
                }
            } catch (UncheckedIOException malformed) {
                // Falls through to the plain split.
            }
        }
        return List.of(row.split(separator == '|' ? "\\|" : String.valueOf(separator), -1));
    }

    private static char loneSeparator(TextFile file) {
        return TextFile.extension(file.path()).equals("csv") ? ',' : '\t';
    }

    private static CSVFormat format(char separator) {
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
    }

    /** One known name could be an ordinary cell: it is, if a number precedes it or a full row stands above it. */
    private static boolean couldBeHeader(List<String> cells, List<String> above, char separator) throws IOException {
        for (String line : above) {
            if (widthWithoutBlanks(split(line, separator)) >= cells.size()) {
                return false;
            }
        }
        return !cells.getFirst().matches("\\w?\\d+");
    }

    private static int widthWithoutBlanks(List<String> cells) {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isBlank()) {
            width--;
        }
        return width;
    }

    private static long count(String text, char wanted) {
        long count = 0;
        for (int at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
            count++;
        }
        return count;
    }
}
