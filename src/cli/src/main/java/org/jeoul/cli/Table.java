package org.jeoul.cli;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import java.io.PrintWriter;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Columns of text, aligned for a terminal on which Hangul is two cells wide. */
final class Table {
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069]+");
    private static final String GAP = "  ";

    private final List<List<String>> rows = new ArrayList<>();
    private final boolean[] alignedRight;

    Table(String... header) {
        alignedRight = new boolean[header.length];
        row((Object[]) header);
    }

    /** Aligns these columns, counted from 0, to the right. */
    Table alignRight(int... columns) {
        for (int column : columns) {
            alignedRight[column] = true;
        }
        return this;
    }

    /** Adds a row. Whatever its cells hold is shown as text, unless it is {@link Styled}. */
    Table row(Object... cells) {
        rows.add(Arrays.stream(cells)
                .map(cell -> cell instanceof Styled styled ? styled.text() : printable(String.valueOf(cell)))
                .toList());
        return this;
    }

    /** A cell of the last column that is already {@link #printable}, apart from its own colour codes. */
    record Styled(String text) {}

    void print(PrintWriter out) {
        int[] widths = new int[alignedRight.length];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], width(row.get(column)));
            }
        }
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                String cell = row.get(column);
                String padding = " ".repeat(widths[column] - width(cell));
                line.append(alignedRight[column] ? padding + cell : cell + padding)
                        .append(GAP);
            }
            out.println(line.toString().stripTrailing());
        }
    }

    /** Text on one line, with nothing in it that a terminal would obey. */
    static String printable(String text) {
        return UNPRINTABLE
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFC))
                .replaceAll(" ");
    }

    /** The number of terminal cells that a text takes. */
    static int width(String text) {
        return text.codePoints().map(Table::width).sum();
    }

    private static int width(int codePoint) {
        if (codePoint < 0x7f) {
            return 1;
        }
        if (codePoint >= '가' && codePoint <= '힣') {
            return 2; // spares most tables the loading of ICU's data
        }
        int type = Character.getType(codePoint);
        if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK || type == Character.FORMAT) {
            return 0;
        }
        int width = UCharacter.getIntPropertyValue(codePoint, UProperty.EAST_ASIAN_WIDTH);
        return width == UCharacter.EastAsianWidth.WIDE || width == UCharacter.EastAsianWidth.FULLWIDTH ? 2 : 1;
    }
}
