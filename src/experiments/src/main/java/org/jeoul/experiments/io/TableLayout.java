package org.jeoul.experiments.io;

import java.io.IOException;
import java.util.List;

/**
 * How a table is laid out, as its first lines show. Where they allow two readings and one would lose a row, that is an
 * error.
 *
 * @param headerLine the number of the header's line, or 0 if there is none
 * @param cells those of the header, or else of the first row
 */
record TableLayout(char separator, int headerLine, List<String> cells) {
    private static final int MOST_LINES_ABOVE_HEADER = 30;

    static TableLayout guess(TextFile file, TableFile.Expected expected) throws IOException {
        List<String> lines = file.peek().lines().toList();
        List<String> rows = lines.stream()
                .filter(expected.isComment().or(TableLayout::isEmpty).negate())
                .limit(5)
                .toList();
        String first = rows.isEmpty() ? "" : rows.getFirst();
        int top = lines.indexOf(first);
        TableLayout bare = withoutHeader(first, expected);
        boolean couldBeRecord = expected.widths().test(filled(bare.cells));
        // One known name could be an ordinary cell, so a line with two is looked for first.
        for (int needed = 2; needed >= 1; needed--) {
            for (int at = 0; at < Math.min(lines.size(), MOST_LINES_ABOVE_HEADER + 1); at++) {
                String line = lines.get(at);
                boolean mayBeProse = !expected.surelyTable() && (at != top || needed == 1);
                for (char separator : (line.contains("\t") ? "\t" : mayBeProse ? "" : ",;|").toCharArray()) {
                    List<String> cells = expected.split(line, separator);
                    if (cells.stream()
                                    .map(TableFile::fold)
                                    .filter(expected.names()::contains)
                                    .count()
                            < needed) {
                        continue;
                    }
                    boolean belowRecord = at != top && filled(expected.split(first, separator)) >= filled(cells);
                    if (needed == 1
                            && (belowRecord
                                    || numberedAlike(line, rows.get(Math.min(1, rows.size() - 1)), separator))) {
                        continue;
                    }
                    if (needed == 1 ? at == top && couldBeRecord : belowRecord && !setApart(lines, at)) {
                        throw doubt(file, line, at);
                    }
                    boolean commasAreText = cells.size() == 1
                            && !TextFile.extension(file.path()).equals("csv");
                    return new TableLayout(commasAreText ? '\t' : separator, at + 1, cells);
                }
            }
        }
        // Single words above numbered rows are likely to be names that the caller does not know.
        if (couldBeRecord
                && first.matches("[\"\\s,;]*+([\\p{L}_-]++[\"\\s,;]*+){" + filled(bare.cells) + "}")
                && rows.size() > 1
                && rows.stream().skip(1).allMatch(row -> row.matches("[^\\s,;\\d]*+\\d.*"))) {
            throw doubt(file, first, top);
        }
        return bare;
    }

    /** Takes the first separator that gives a legal width. */
    private static TableLayout withoutHeader(String first, TableFile.Expected expected) throws IOException {
        for (char separator : expected.bareSeparators().toCharArray()) {
            if (expected.widths().test(filled(expected.split(first, separator)))) {
                return new TableLayout(separator, 0, expected.split(first, separator));
            }
        }
        char likeliest = expected.bareSeparators().charAt(0);
        return new TableLayout(likeliest, 0, expected.split(first, likeliest));
    }

    /** Whether two lines begin with ids of one series, such as faq-1 and faq-2. */
    private static boolean numberedAlike(String line, String other, char separator) {
        String id = line.substring(0, line.indexOf(separator) + 1).replaceAll("\\d+", "0");
        return id.contains("0") && other.replaceAll("\\d+", "0").startsWith(id);
    }

    /** Whether an empty row is above a line and none below, as between notes and a table. */
    private static boolean setApart(List<String> lines, int at) {
        return at > 0 && at + 1 < lines.size() && isEmpty(lines.get(at - 1)) && !isEmpty(lines.get(at + 1));
    }

    private static boolean isEmpty(String line) {
        return line.matches("[\\s,;|]*+");
    }

    private static int filled(List<String> cells) {
        return (int) cells.stream().filter(cell -> !cell.isBlank()).count();
    }

    private static BadInputException doubt(TextFile file, String line, int at) {
        String advice = " is a header or a record; begin the file with a header of the usual names";
        return new BadInputException(
                file.path(), at + 1, "cannot tell whether " + BadInputException.quote(line) + advice);
    }
}
