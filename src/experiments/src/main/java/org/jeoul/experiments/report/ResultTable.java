package org.jeoul.experiments.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jeoul.experiments.eval.Comparison;
import org.jeoul.experiments.eval.Measure;
import org.jeoul.experiments.experiment.CollectionResult;
import org.jeoul.experiments.experiment.Grid;
import org.jeoul.experiments.experiment.Results;
import org.jeoul.experiments.experiment.SystemResult;
import org.jeoul.experiments.experiment.Tuning;
import org.jeoul.search.calibration.CalibrationError;

/**
 * An experiment's table as text, for the terminal, Markdown and HTML alike.
 *
 * @param rows each has two labels, the collection and the system, then figures, and last what the system ranked on
 * @param notes sentences to go below it
 */
public record ResultTable(List<String> header, List<List<String>> rows, List<String> notes) {
    /** How many columns at the start hold labels. */
    public static final int LABELS = 2;

    /** Lays out the results. */
    public static ResultTable of(Results results) {
        Measure first = results.measures().getFirst();
        boolean compared = results.hasComparisons();
        List<String> header = new ArrayList<>(List.of("collection", "system"));
        results.measures().forEach(measure -> header.add(measure.toString()));
        List<String> notes = new ArrayList<>();
        if (compared) {
            header.addAll(List.of("change", "95% CI", "p", "won/lost"));
            notes.add("* differs from the collection's first system at p < 0.05 ("
                    + results.test().description() + ", Holm's correction).");
            notes.add("The change, its uncorrected t interval, the corrected p and the queries won and lost are of "
                    + first + ".");
        }
        header.addAll(List.of("index s", "search s", "ranked on"));

        List<List<String>> rows = new ArrayList<>();
        for (CollectionResult collection : results.collections()) {
            for (SystemResult system : collection.systems()) {
                List<String> row = new ArrayList<>(List.of(collection.name(), system.name()));
                results.measures().forEach(measure -> row.add(figure(system, measure)));
                row.addAll(compared ? comparison(system, first) : List.of());
                row.add(seconds(system.seconds().indexing()));
                row.add(seconds(system.seconds().searching()));
                row.add(system.rankedOn());
                rows.add(row);
                addNotes(collection.name() + ", " + system.name() + ": ", system, notes);
            }
        }
        if (results.collections().size() > 1) {
            rows.addAll(means(results, header.size()));
        }
        return new ResultTable(header, rows, notes);
    }

    private static String seconds(double seconds) {
        return seconds == 0 ? "" : format("%.2f", seconds);
    }

    /** A space stands in for a missing star, so that digits line up. */
    private static String figure(SystemResult system, Measure measure) {
        Comparison c = system.comparisons().get(measure);
        boolean significant = c != null && c.isSignificant();
        return measure.format(system.evaluation().overall(measure)) + (significant ? "*" : " ");
    }

    private static List<String> comparison(SystemResult system, Measure measure) {
        Comparison c = system.comparisons().get(measure);
        if (c == null) {
            return List.of("", "", "", "");
        }
        return List.of(
                format("%+.4f", c.difference()),
                format("[%+.4f, %+.4f]", c.low(), c.high()),
                c.adjustedP() < 0.001 ? "<0.001" : format("%.3f", c.adjustedP()),
                c.wins() + "/" + c.losses());
    }

    private static void addNotes(String subject, SystemResult system, List<String> notes) {
        Tuning tuning = system.tuning();
        if (tuning != null && !tuning.chosen().isEmpty()) {
            notes.add(subject
                    + format(
                            "cross-validated in %d folds over %d points, in %.1f s; to use from now on: %s",
                            tuning.chosen().size(),
                            tuning.fitted().size(),
                            system.seconds().tuning(),
                            Grid.describe(tuning.best())));
        }
        SystemResult.Calibrated calibrated = system.calibration();
        if (calibrated != null) {
            CalibrationError error = calibrated.fitted().error();
            notes.add(subject + format("calibration error %.4f (Brier %.4f)", error.expected(), error.brier()));
        }
    }

    /** For the systems that ran on every collection. */
    private static List<List<String>> means(Results results, int width) {
        Map<String, List<SystemResult>> byName = new LinkedHashMap<>();
        results.collections().stream()
                .flatMap(collection -> collection.systems().stream())
                .forEach(system -> byName.computeIfAbsent(system.name(), unused -> new ArrayList<>())
                        .add(system));
        byName.values()
                .removeIf(systems -> systems.size() < results.collections().size());
        List<List<String>> rows = new ArrayList<>();
        byName.forEach((name, systems) -> {
            List<String> row = new ArrayList<>(List.of("(mean)", name));
            for (Measure measure : results.measures()) {
                double sum = systems.stream()
                        .mapToDouble(system -> system.evaluation().overall(measure))
                        .sum();
                row.add(measure.format(sum / systems.size()) + " ");
            }
            row.addAll(Collections.nCopies(width - 1 - row.size(), ""));
            row.add(systems.getFirst().rankedOn());
            rows.add(row);
        });
        return rows;
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation would be a dependency
    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
