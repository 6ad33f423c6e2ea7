package org.jeoul.experiments.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The rows of a table as people save it: with a header, notes above that, or neither, and blank rows anywhere. */
public final class TableFile {
    /** A line whose last cell opens a quote and does not close it, with a tab for the separator. */
    private static final String OPEN_QUOTE =
            "(?:(?: *+\"(?:[^\"]++|\"\")*+\" *+|(?! *+\")[^\t]*+)[\t])*+ *+\"(?:[^\"]++|\"\")*+";

    /** Text that has a tab in every line after its first. */
    private static final Pattern ROWS = Pattern.compile("(?d).*+(?:\n++[^\t\n]*+\t.*+)++\n*+");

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
        List<String> split(String row, char separator) throws IOException {
            if (separator != ' ') {
                List<String> quoted = row.indexOf('"') < 0 ? null : unquote(row, separator);
                return quoted != null ? quoted : List.of(row.split(separator == '|' ? "\\|" : "" + separator, -1));
            }
            List<String> words = List.of(StringUtils.split(row));
            // An id between tabs may hold spaces, unless the words are TREC's columns, whose second is 0 or Q0.
            List<String> tabbed = row.contains("\t") && row.contains(" ")
                    ? List.of(row.strip().split(" *\t\\s*"))
                    : words;
            boolean spaced = tabbed.size() == words.size() || !widths.test(tabbed.size());
            return spaced || (widths.test(words.size()) && words.get(1).matches("Q?0")) ? words : tabbed;
        }
    }

    private final TextFile file;
    private final Expected expected;
    private final TableLayout layout;
    private final Deque<String> linesAhead = new ArrayDeque<>();
    private final Pattern openQuote;
    private List<String> header;
    private long line;

    /** Looks at the start of a file, and reads nothing until {@link #nextRow}. */
    public TableFile(TextFile file, Expected expected) throws IOException {
        this.file = file;
        this.expected = expected;
        layout = TableLayout.guess(file, expected);
        header = layout.headerLine() > 0 ? layout.cells() : List.of();
        openQuote = Pattern.compile(OPEN_QUOTE.replace('\t', layout.separator()));
        line = Math.max(1, layout.headerLine());
    }

    /** A column's name without the differences that do not matter: case, outer spaces and Unicode composition. */
    public static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
    }

    /** Empty if there is none. */
    public List<String> header() {
        return header;
    }

    /** Names the columns of a table that has no header. */
    public void assumeHeader(List<String> names) {
        header = names;
    }

    /** The header, or else the first row. */
    public List<String> firstRow() {
        return layout.cells();
    }

    /** The position of the first of these folded names that the header has, or -1. */
    public int column(List<String> names) {
        List<String> folded = header.stream().map(TableFile::fold).toList();
        for (String name : names) {
            if (folded.indexOf(name) != folded.lastIndexOf(name)) {
                throw new BadInputException(file.path(), "two columns are named " + name);
            } else if (folded.contains(name)) {
                return folded.indexOf(name);
            }
        }
        return -1;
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
        for (List<String> cells = nextCells(); cells != null; cells = nextCells()) {
            int width = cells.size();
            while (width > 0 && cells.get(width - 1).isBlank()) {
                width--;
            }
            if (!header.isEmpty() && width > header.size()) {
                throw place().error("the row has " + width + " cells, but the table has " + header.size()
                        + " columns; a cell that holds the separator needs quotes");
            } else if (width > 0) {
                return header.isEmpty() && width < cells.size() ? cells.subList(0, width) : cells;
            }
        }
        return null;
    }

    /** A row is a line, unless a quoted cell runs on. */
    private @Nullable List<String> nextCells() throws IOException {
        String text = linesAhead.isEmpty() ? file.readLine() : linesAhead.remove();
        line = file.line() - linesAhead.size();
        if (text == null || (header.isEmpty() && expected.isComment().test(text))) {
            return text == null ? null : List.of();
        }
        char separator = layout.separator();
        List<String> cells = null;
        if (separator != ' ' && text.indexOf('"') >= 0) {
            boolean runsOn = linesAhead.isEmpty() && openQuote.matcher(text).matches();
            cells = runsOn ? joinLines(text) : unquote(text, separator);
            if (cells == null && separator != '\t') {
                throw place().error("a quoted cell is not closed properly; write a quote inside a cell as two quotes");
            }
        }
        return cells != null ? cells : expected.split(text, separator);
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
            if (!openQuote.matcher('"' + next).matches()) {
                break;
            }
        }
        List<String> cells = unquote(row.toString(), layout.separator());
        boolean holdsRows =
                cells != null && layout.separator() == '\t' && cells.stream().anyMatch(ROWS.asMatchPredicate());
        if (holdsRows && layout.headerLine() > 0) {
            throw place().error("cannot tell whether the quote here is text or joins the rows up to line " + file.line()
                    + "; put the cell in quotes and double those inside it, or save the table as CSV");
        }
        if (cells != null && !holdsRows) {
            linesAhead.clear();
        }
        return holdsRows ? null : cells;
    }

    /** The cells of one row, or null if its quotes are not well formed. */
    private static @Nullable List<String> unquote(String row, char separator) throws IOException {
        CSVFormat.Builder format = CSVFormat.RFC4180.builder().setIgnoreSurroundingSpaces(true);
        try (CSVParser parser =
                CSVParser.parse(row, format.setDelimiter(separator).get())) {
            List<CSVRecord> parsed = parser.getRecords();
            return parsed.size() == 1 ? parsed.getFirst().toList() : null;
        } catch (UncheckedIOException malformed) {
            return null;
        }
    }
}
