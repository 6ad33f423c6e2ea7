package org.jeoul.cli;

import static java.util.stream.Collectors.joining;
import static org.jeoul.similarity.compare.PrintedNumber.format;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.search.Explanation;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.compare.Recomputation;
import org.jeoul.similarity.compare.Recomputation.Outcome;
import org.jeoul.similarity.compare.ScoreTree;
import org.jeoul.similarity.compare.ScoreTree.Row;

/**
 * Prints how a score comes about: whether its arithmetic holds, and then a row for each term.
 *
 * @param wholeTree whether to print every node in place of the rows, as is done anyway for a tree that does not hold
 */
record ScorePrinter(PrintWriter out, boolean wholeTree) {
    /** A node above the terms' sum that has a name and a formula, as those of fusion and calibration do. */
    private static final Pattern STEP = Pattern.compile("(\\w+), (?:computed as (.*) from|.*sum of):");

    private static final Pattern SYMBOL = Pattern.compile("\\w+(?=,)");

    /** @param optional whether to leave it out if it is 1 in every row */
    private record Column(String name, ToDoubleFunction<Row> value, boolean optional) {
        boolean tellsOf(Row row) {
            double number = value.applyAsDouble(row);
            return !Double.isNaN(number) && !(optional && number == 1);
        }
    }

    private static final List<Column> COLUMNS = List.of(
            new Column("idf", Row::idf, false),
            new Column("tf", Row::tf, false),
            new Column("norm", Row::norm, true),
            new Column("weight", Row::weight, false),
            new Column("boost", Row::boost, true),
            new Column("score", Row::score, false));

    /** @param subject names the document, at the start of a sentence */
    void print(String subject, Model model, Explanation explanation) {
        Recomputation nodes = Recomputation.of(explanation);
        Prose.print(out, "", subject + " scores " + explanation.getValue() + " under " + model + ". " + verdict(nodes));
        if (wholeTree || !nodes.holds()) {
            Prose.printLines(out, "", nodes.toString());
        } else {
            printSteps(explanation);
            printTerms(ScoreTree.of(explanation).rows());
        }
    }

    private static String verdict(Recomputation nodes) {
        if (!nodes.holds()) {
            return Prose.count(nodes.find(Outcome.DIFFERS).size(), "node") + " FAILED to follow from the children.";
        }
        int unchecked = nodes.find(Outcome.UNCHECKED).size();
        return "Each of the " + Prose.count(nodes.find(Outcome.AGREES).size(), "computed node")
                + " follows from its children."
                + (unchecked == 0 ? "" : " " + Prose.count(unchecked, "other node") + " could not be checked.");
    }

    private void printSteps(Explanation node) {
        Matcher step = STEP.matcher(node.getDescription());
        if (step.matches()) {
            List<Explanation> inputs = List.of(node.getDetails());
            String formula = step.group(2) == null
                    ? inputs.stream().map(ScorePrinter::symbol).collect(joining(" + "))
                    : step.group(2) + ", where "
                            + inputs.stream().map(ScorePrinter::equation).collect(joining(", "));
            Prose.print(out, "  ", equation(node) + " = " + formula);
            inputs.forEach(this::printSteps);
        }
    }

    private static String equation(Explanation node) {
        return symbol(node) + " = " + format(node.getValue().doubleValue());
    }

    private static String symbol(Explanation node) {
        Matcher symbol = SYMBOL.matcher(node.getDescription());
        return symbol.lookingAt() ? symbol.group() : "score";
    }

    private void printTerms(List<Row> rows) {
        if (rows.isEmpty()) {
            return; // only its vector made the document a hit
        }
        List<Column> columns = COLUMNS.stream()
                .filter(column -> rows.stream().anyMatch(column::tellsOf))
                .toList();
        boolean severalFields = rows.stream().map(Row::field).distinct().count() > 1;
        String[] header = Stream.concat(
                        Stream.of("term", "count"), columns.stream().map(Column::name))
                .toArray(String[]::new);
        Table table =
                new Table(header).alignRight(IntStream.range(1, header.length).toArray());
        for (Row row : rows) {
            List<String> cells = new ArrayList<>();
            cells.add(severalFields ? row.field() + ":" + row.term() : row.term());
            cells.add(format(row.count()));
            columns.forEach(column -> cells.add(WeightOutput.rounded(column.value.applyAsDouble(row))));
            table.row(cells.toArray());
        }
        Prose.lines(table).forEach(line -> out.println("  " + line));
    }
}
