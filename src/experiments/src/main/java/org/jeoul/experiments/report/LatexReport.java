package org.jeoul.experiments.report;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jeoul.experiments.eval.Measure;
import org.jeoul.experiments.experiment.Results;

/** A table for a paper: the figures of each collection, with the best in bold and significance marked. */
final class LatexReport {
    private static final String OPENING = """
            % Needs \\usepackage{booktabs,graphicx}, and \\usepackage{kotex} if a name has Hangul.
            \\begin{table}
            \\centering
            """;

    /** Shrinks a table that is too wide, and leaves others alone. */
    private static final String FIT = "\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n";

    private LatexReport() {}

    static void write(Results results, Writer out) throws IOException {
        List<Measure> measures = results.measures();
        Map<String, List<List<String>>> byCollection = ResultTable.of(results).rows().stream()
                .collect(Collectors.groupingBy(List::getFirst, LinkedHashMap::new, Collectors.toList()));
        List<String> header = new ArrayList<>(List.of("System", "Ranked on"));
        measures.forEach(measure -> header.add(escape(measure.paperName())));

        out.write(OPENING + "\\caption{" + caption(results) + "}\n" + FIT);
        out.write("\\begin{tabular}{ll" + "l".repeat(measures.size()) + "}\n\\toprule\n" + line(header));
        for (Map.Entry<String, List<List<String>>> collection : byCollection.entrySet()) {
            out.write("\\midrule\n\\multicolumn{" + header.size() + "}{l}{\\emph{" + escape(collection.getKey())
                    + "}} \\\\\n");
            for (List<String> row : collection.getValue()) {
                List<String> cells = new ArrayList<>(List.of(escape(row.get(1)), escape(row.getLast())));
                for (int i = 0; i < measures.size(); i++) {
                    cells.add(figure(row, collection.getValue(), ResultTable.LABELS + i, measures.get(i)));
                }
                out.write(line(cells));
            }
        }
        out.write("\\bottomrule\n\\end{tabular}}\n\\end{table}\n");
    }

    private static String caption(Results results) {
        String caption = "Measures as in trec\\_eval " + results.versions().get("trec_eval") + ".";
        return !results.hasComparisons()
                ? caption
                : caption
                        + " The best are in bold. $\\dagger$ differs from the collection's first system at $p < 0.05$ ("
                        + results.test().description() + ", Holm's correction).";
    }

    private static String figure(List<String> row, List<List<String>> rivals, int column, Measure measure) {
        String value = digits(row.get(column));
        boolean best = rivals.size() > 1
                && measure.isBetterHigh()
                && rivals.stream()
                        .allMatch(rival -> Double.parseDouble(digits(rival.get(column))) <= Double.parseDouble(value));
        return (best ? "\\textbf{" + value + "}" : value) + (row.get(column).endsWith("*") ? "$^\\dagger$" : "");
    }

    /** A figure without the star, or the space in its place. */
    private static String digits(String cell) {
        return cell.substring(0, cell.length() - 1);
    }

    private static String line(List<String> cells) {
        return String.join(" & ", cells) + " \\\\\n";
    }

    /** Brackets and stars are braced too: at the start of a row, they would be an argument of the line break before. */
    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (char c : text.replaceAll("[\\p{Cc}\\p{Z}]+", " ").toCharArray()) {
            escaped.append(
                    switch (c) {
                        case '#', '$', '%', '&', '_', '{', '}' -> "\\" + c;
                        case '[', '*', '`' -> "{" + c + "}";
                        case '\\' -> "\\textbackslash{}";
                        case '^' -> "\\textasciicircum{}";
                        case '~' -> "\\textasciitilde{}";
                        case '<' -> "\\textless{}";
                        case '>' -> "\\textgreater{}";
                        case '|' -> "\\textbar{}";
                        default -> String.valueOf(c);
                    });
        }
        return escaped.toString().replaceAll("-(?=-)", "-{}");
    }
}
