package org.jeoul.experiments.report;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jeoul.experiments.experiment.Results;

final class MarkdownReport {
    /** An underscore inside a word, as in ndcg_cut_10, is no markup. */
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*<>\\[\\]|&~#!$]|(?<![\\p{L}\\d])_|_(?![\\p{L}\\d])");

    private MarkdownReport() {}

    static void write(Results results, Writer out) throws IOException {
        ResultTable table = ResultTable.of(results);
        out.write(row(table.header()));
        out.write("|---".repeat(ResultTable.LABELS)
                + "|---:".repeat(table.header().size() - ResultTable.LABELS - 1) + "|---|\n");
        for (List<String> row : table.rows()) {
            out.write(row(row));
        }
        for (String note : table.notes()) {
            out.write("\n" + escape(note) + "\n");
        }
        for (String warning : results.warnings()) {
            out.write("\nWarning: " + escape(warning) + "\n");
        }
    }

    private static String row(List<String> cells) {
        return cells.stream().map(MarkdownReport::escape).collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    private static String escape(String text) {
        return MARKUP.matcher(text.strip().replaceAll("\\R", " ")).replaceAll("\\\\$0");
    }
}
