package org.jeoul.experiments.report;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.jeoul.experiments.eval.Comparison;
import org.jeoul.experiments.eval.Measure;
import org.jeoul.experiments.eval.SignificanceTest;
import org.jeoul.experiments.experiment.CollectionResult;
import org.jeoul.experiments.experiment.Results;
import org.jeoul.experiments.experiment.SystemResult;

final class CsvReport {
    private static final List<String> HEADER = List.of(
            "collection",
            "system",
            "measure",
            "value",
            "index_seconds",
            "search_seconds",
            "difference",
            "ci_low",
            "ci_high",
            "p",
            "p_holm",
            "wins",
            "ties",
            "losses",
            "ranked_on",
            "test");

    private CsvReport() {}

    static void write(Results results, Writer out) throws IOException {
        CSVFormat.RFC4180.printRecord(out, HEADER.toArray());
        for (CollectionResult collection : results.collections()) {
            for (SystemResult system : collection.systems()) {
                for (Measure measure : results.measures()) {
                    CSVFormat.RFC4180.printRecord(
                            out,
                            row(collection, system, measure, results.test()).toArray());
                }
            }
        }
    }

    private static List<Object> row(
            CollectionResult collection, SystemResult system, Measure measure, SignificanceTest test) {
        List<Object> row = new ArrayList<>(List.of(
                text(collection.name()),
                text(system.name()),
                measure,
                system.evaluation().overall(measure),
                system.seconds().indexing(),
                system.seconds().searching()));
        Comparison c = system.comparisons().get(measure);
        if (c != null) {
            row.addAll(
                    List.of(c.difference(), c.low(), c.high(), c.p(), c.adjustedP(), c.wins(), c.ties(), c.losses()));
        }
        row.addAll(Collections.nCopies(HEADER.indexOf("ranked_on") - row.size(), ""));
        row.add(text(system.rankedOn()));
        row.add(c == null ? "" : test.description());
        return row;
    }

    /** A spreadsheet would run a cell that starts like a formula, quoted or not. */
    private static String text(String cell) {
        return cell.matches("(?s)\\s*[-=+@].*") ? "'" + cell : cell;
    }
}
