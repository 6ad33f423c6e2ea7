package org.jeoul.experiments.io;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;

/**
 * How a table is laid out, as its first lines show. Where they allow two readings and one would lose a row, that is an
 * error.
 *
 * @param headerLine the number of the header's line, or 0 if there is none
 * @param cells those of the header, or else of the first row
 */
record TableLayout(char separator, int headerLine, List<String> cells) {
    private static final char[] SEPARATORS = {'\t', ',', ';', '|'};
    private static final int MOST_LINES_ABOVE_HEADER = 30;

    static TableLayout guess(TextFile file, TableFile.Expected expected) throws IOException {
        List<String> lines = file.peek().lines().toList();
        List<String> rows = lines.stream()
                .filter(line -> !isEmpty(line) && !expected.isComment().test(line))
                .limit(2)
                .toList();
        String first = rows.isEmpty() ? "" : rows.getFirst();
        TableLayout bare = bare(first, expected);
        List<String> next = rows.size() < 2 ? List.of() : expected.split(rows.get(1), bare.separator);
        boolean couldBeRecord = expected.widths().test(filled(bare.cells));
        // One known name could be an ordinary cell, so a line with two is looked for first.
        for (int needed = 2; needed >= 1; needed--) {
            for (int at = 0; at < Math.min(lines.size(), MOST_LINES_ABOVE_HEADER + 1); at++) {
                for (char separator : SEPARATORS) {
                    List<String> cells = expected.split(lines.get(at), separator);
                    boolean top = at == lines.indexOf(first);
                    if (cells.stream().filter(expected::knows).count() < needed
                            || (separator != '\t' && lines.get(at).contains("\t"))
                            || !(expected.surelyTable()
                                    || (cells.size() > 1 && separator == '\t')
                                    || (top && needed == 2))) {
                        continue;
                    }
                    boolean belowRecord = !top && filled(expected.split(first, separator)) >= filled(cells);
                    if (needed == 1 && (belowRecord || numberedAlike(lines.get(at), rows.getLast(), separator))) {
                        continue;
                    }
                    if (needed == 1 ? top && couldBeRecord : belowRecord && !setApart(lines, at)) {
                        throw doubt(file, lines, at);
                    }
                    boolean csv = TextFile.extension(file.path()).equals("csv");
                    return new TableLayout(cells.size() == 1 && csv ? ',' : separator, at + 1, cells);
                }
            }
        }
        // Single words above numbered rows are likely to be names that nobody here knows.
        if (couldBeRecord
                && bare.cells.stream().allMatch(cell -> cell.strip().matches("[\\p{L}_-]*"))
                && !next.isEmpty()
                && next.getFirst().matches(".*\\d.*")) {
            throw doubt(file, lines, lines.indexOf(first));
        }
        return bare;
    }

    /** The layout if there is no header: the first separator that gives a legal width. */
    private static TableLayout bare(String first, TableFile.Expected expected) throws IOException {
        char chosen = expected.bareSeparators().charAt(0);
        for (char separator : expected.bareSeparators().toCharArray()) {
            if (expected.widths().test(filled(expected.split(first, separator)))) {
                chosen = separator;
                break;
            }
        }
        return new TableLayout(chosen, 0, expected.split(first, chosen));
    }

    /** Whether two lines begin with ids of one series, such as faq-1 and faq-2. */
    private static boolean numberedAlike(String line, String other, char separator) {
        String id = line.substring(0, Math.max(0, line.indexOf(separator))).replaceAll("\\d+", "0");
        return id.contains("0") && other.replaceAll("\\d+", "0").startsWith(id + separator);
    }

    /** Whether an empty row parts a line from those above it, and none from those below, as between notes and a table. */
    private static boolean setApart(List<String> lines, int at) {
        return at > 0 && at + 1 < lines.size() && isEmpty(lines.get(at - 1)) && !isEmpty(lines.get(at + 1));
    }

    private static boolean isEmpty(String line) {
        return line.matches("[\\s,;|]*+");
    }

    private static int filled(List<String> cells) {
        return (int) cells.stream().filter(Predicate.not(String::isBlank)).count();
    }

    private static BadInputException doubt(TextFile file, List<String> lines, int at) {
        return new BadInputException(
                file.path(),
                at + 1,
                "cannot tell whether " + BadInputException.quote(lines.get(at))
                        + " is a header or a record; begin the file with a header of known column names");
    }
}
