package org.jeoul.experiments.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** The rows of a table as people save it: with a header, notes above that, or neither, and blank rows anywhere. */
public final class TableFile {
    /** A tab-separated line whose last cell opens a quote and does not close it. */
    private static final Pattern OPEN_QUOTE =
            Pattern.compile("(?:(?: *+\"(?:[^\"]++|\"\")*+\" *+|(?! *+\")[^\t]*+)\t)*+ *+\"(?:[^\"]++|\"\")*+");

    /**
     * What the caller knows of its tables.
     *
     * @param names the column names that mark a header, in lower case
     * @param bareSeparators those that a table with no header may have, likeliest first; a space is any white space
     * @param widths the numbers of cells that such a table may have
     * @param isComment the lines that such a table leaves out
     * @param surelyTable false if the file may as well be prose, whose commas should not make it a table
     */
    public record Expected(
            Collection<String> names,
            String bareSeparators,
            IntPredicate widths,
            Predicate<String> isComment,
            boolean surelyTable) {
        boolean knows(String cell) {
            return names.contains(fold(cell));
        }

        List<String> split(String row, char separator) throws IOException {
            if (separator != ' ') {
                List<String> quoted = row.indexOf('"') < 0 ? null : unquote(row, separator);
                return quoted != null ? quoted : List.of(row.split(separator == '|' ? "\\|" : "" + separator, -1));
            }
            List<String> words = words(row);
            // Between tabs an id may hold spaces, unless spaces too part TREC's columns, of which the second is 0 or
            // Q0.
            if (row.indexOf('\t') < 0
                    || row.indexOf(' ') < 0
                    || (widths.test(words.size()) && words.get(1).matches("Q?0"))) {
                return words;
            }
            List<String> tabbed = List.of(row.strip().split(" *\t\\s*"));
            return widths.test(tabbed.size()) ? tabbed : words;
        }
    }

    private final TextFile file;
    private final Expected expected;
    private final TableLayout layout;
    private final Deque<String> linesAhead = new ArrayDeque<>();
    private @Nullable Iterator<CSVRecord> csv;
    private long line;

    /** Looks at the start of a file, and reads nothing until {@link #nextRow}. */
    public TableFile(TextFile file, Expected expected) throws IOException {
        this.file = file;
        this.expected = expected;
        layout = TableLayout.guess(file, expected);
        line = Math.max(1, layout.headerLine());
    }

    /** The table, or null if it has no header. */
    public static @Nullable TableFile withHeader(TextFile file, Collection<String> names) throws IOException {
        TableFile table = new TableFile(file, new Expected(names, "\t", width -> false, line -> false, true));
        return table.header().isEmpty() ? null : table;
    }

    /** A column's name without the differences that do not matter: case, outer spaces and Unicode composition. */
    public static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
    }

    /** Empty if there is none. */
    public List<String> header() {
        return layout.headerLine() > 0 ? layout.cells() : List.of();
    }

    /** The header, or else the first row. */
    public List<String> firstRow() {
        return layout.cells();
    }

    /** The position of the first of these names that the header has, or -1. */
    public int column(List<String> names) {
        List<String> folded = header().stream().map(TableFile::fold).toList();
        String name = names.stream()
                .map(TableFile::fold)
                .filter(folded::contains)
                .findFirst()
                .orElse("\0");
        if (folded.indexOf(name) != folded.lastIndexOf(name)) {
            throw new BadInputException(file.path(), "two columns are named " + name);
        }
        return folded.indexOf(name);
    }

    /** Where the row last returned begins; at first, the header. */
    public Place place() {
        return new Place(file.path(), line);
    }

    /** The cells of the next row that is not blank, or null at the end. With no header, the caller checks its width. */
    public @Nullable List<String> nextRow() throws IOException {
        while (file.line() < layout.headerLine()) {
            file.readLine();
        }
        List<String> cells;
        while ((cells = header().isEmpty() || layout.separator() == '\t' ? nextLines() : nextCsvRow()) != null) {
            int width = cells.size();
            while (width > 0 && cells.get(width - 1).isBlank()) {
                width--;
            }
            if (!header().isEmpty() && width > header().size()) {
                throw place().error("the row has " + width + " cells, but the table has " + header().size()
                        + " columns; a cell that holds the separator needs quotes");
            }
            if (width > 0) {
                return width < cells.size()
                                && header().isEmpty()
                                && expected.widths().test(width)
                        ? cells.subList(0, width)
                        : cells;
            }
        }
        return null;
    }

    private @Nullable List<String> nextCsvRow() throws IOException {
        csv = csv != null ? csv : format(layout.separator()).parse(file).iterator();
        file.startRecord();
        line = file.line() + 1;
        try {
            return csv.hasNext() ? csv.next().toList() : null;
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
                throw place().error("a quoted cell is not closed properly; write a quote inside a cell as two quotes");
            }
            throw e.getCause();
        }
    }

    /** A row is a line, unless a quoted cell runs on. */
    private @Nullable List<String> nextLines() throws IOException {
        String text = linesAhead.isEmpty() ? file.readLine() : linesAhead.remove();
        line = file.line() - linesAhead.size();
        if (text == null || (header().isEmpty() && expected.isComment().test(text))) {
            return text == null ? null : List.of();
        }
        boolean runsOn = layout.separator() == '\t'
                && linesAhead.isEmpty()
                && text.indexOf('"') >= 0
                && OPEN_QUOTE.matcher(text).matches();
        List<String> joined = runsOn ? joinLines(text) : null;
        return joined != null ? joined : expected.split(text, layout.separator());
    }

    /**
     * Some programs quote tab-separated cells and others never do. So lines are joined only if they make one well-formed
     * row and do not look like rows themselves; otherwise they wait in {@link #linesAhead}, and the quote is text.
     */
    private @Nullable List<String> joinLines(String first) throws IOException {
        StringBuilder row = new StringBuilder(first);
        String next;
        while (row.length() <= TextFile.MAX_RECORD_LENGTH && (next = file.readLine()) != null) {
            linesAhead.add(next);
            row.append('\n').append(next);
            if (!OPEN_QUOTE.matcher('"' + next).matches()) {
                break;
            }
        }
        List<String> cells = unquote(row.toString(), '\t');
        boolean holdsRows =
                cells != null && cells.stream().anyMatch(cell -> cell.matches(".*+(?:\n++[^\t\n]*+\t.*+)++\n*+"));
        if (holdsRows && !header().isEmpty()) {
            throw place().error("cannot tell whether the quote here is text or joins the rows up to line " + file.line()
                    + "; put the cell in quotes and double those inside it, or save the table as CSV");
        }
        if (cells == null || holdsRows) {
            return null;
        }
        linesAhead.clear();
        return cells;
    }

    /** The cells of one row, or null if its quotes are not well formed. */
    private static @Nullable List<String> unquote(String row, char separator) throws IOException {
        try (CSVParser parser = CSVParser.parse(row, format(separator))) {
            List<CSVRecord> parsed = parser.getRecords();
            return parsed.size() == 1 ? parsed.getFirst().toList() : null;
        } catch (UncheckedIOException malformed) {
            return null;
        }
    }

    private static CSVFormat format(char separator) {
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
    }

    private static List<String> words(String line) {
        List<String> words = new ArrayList<>(6);
        for (int start = 0, end = 0; end <= line.length(); end++) {
            if (end == line.length() || line.charAt(end) <= ' ') {
                if (end > start) {
                    words.add(line.substring(start, end));
                }
                start = end + 1;
            }
        }
        return words;
    }
}
