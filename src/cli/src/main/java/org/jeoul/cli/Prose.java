package org.jeoul.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;

/** Sentences for a terminal. */
final class Prose {
    private static final int WIDTH = 116;

    private Prose() {}

    /** Returns {@code 1 figure} or {@code 2 figures}. */
    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Prints text as paragraphs that start with the lead and go on below its end. */
    static void print(PrintWriter out, String lead, String text) {
        String indent = " ".repeat(Table.width(lead));
        StringBuilder line = new StringBuilder(lead);
        int width = indent.length();
        for (String word : Table.printable(text).split(" ", -1)) {
            if (width > indent.length() && width + Table.width(word) > WIDTH) {
                out.println(line.toString().stripTrailing());
                line = new StringBuilder(indent);
                width = indent.length();
            }
            line.append(word).append(' ');
            width += Table.width(word) + 1;
        }
        out.println(line.toString().stripTrailing());
    }

    /** Prints each line as it is, but for an indent and without control characters. */
    static void printLines(PrintWriter out, String indent, String text) {
        text.lines().forEach(line -> out.println(indent + Table.printable(line)));
    }

    /** Returns a table's lines, the header first. */
    static List<String> lines(Table table) {
        StringWriter text = new StringWriter();
        table.print(new PrintWriter(text));
        return text.toString().lines().toList();
    }
}
