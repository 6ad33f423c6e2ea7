package org.jeoul.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.experiment.Probabilities;
import org.jeoul.experiments.experiment.TestCollection;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.search.fusion.Fusion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whether and how to show scores as probabilities. */
final class CalibrationOptions {
    @Option(names = "--calibrate", description = "Shows scores as probabilities of relevance. Needs --fit-queries.")
    private boolean calibrate;

    @Option(names = "--fit-queries", paramLabel = "FILE", description = "Fits the probabilities to these queries.")
    private @Nullable Path queries;

    @Option(names = "--fit-qrels", paramLabel = "FILE", description = "Their judgements, unless FILE is a BEIR folder.")
    private @Nullable Path judgements;

    /**
     * Calibrates and prints the error, or returns null if that was not asked for.
     *
     * @param fusion null unless the search is hybrid
     */
    @Nullable
    Probabilities calibrate(ModelSearcher searcher, @Nullable Fusion fusion, ReadOptions reading, PrintWriter err)
            throws IOException {
        if (queries == null) {
            if (calibrate || judgements != null) {
                throw new BadInputException("probabilities are fitted to judged queries; name them with --fit-queries");
            }
            return null;
        }
        Probabilities probabilities = Probabilities.fit(
                searcher,
                Topic.readAll(queries, searcher.index().analysis().reading(reading)),
                Judgements.read(
                        judgements != null ? judgements : TestCollection.judgementsIn(queries), reading.encoding()),
                fusion);
        EvalCommand.warn(err, probabilities.warnings());
        err.printf(
                Locale.ROOT,
                "calibration: alpha %.3f, bias %.3f; error %.4f (Brier %.4f) on held-out queries%n",
                probabilities.calibration().alpha(),
                probabilities.calibration().bias(),
                probabilities.error().expected(),
                probabilities.error().brier());
        return probabilities;
    }
}
