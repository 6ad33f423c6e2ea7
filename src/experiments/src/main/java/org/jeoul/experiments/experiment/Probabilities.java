package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.lucene.search.Explanation;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Evaluator;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.eval.TrecFormat;
import org.jeoul.experiments.index.Hit;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.search.calibration.Calibration;
import org.jeoul.search.calibration.CalibrationError;
import org.jeoul.search.calibration.Observation;
import org.jeoul.search.fusion.Fusion;
import org.jspecify.annotations.Nullable;

/**
 * A calibration of one searcher's scores, and its error over the first ten hits of queries that it was not fitted to.
 *
 * @param warnings ids that did not line up with the judgements
 */
public record Probabilities(Calibration calibration, CalibrationError error, List<String> warnings) {
    /** Fits to judged queries. With a fusion, those that have a vector are searched by it too. */
    public static Probabilities fit(
            ModelSearcher searcher, List<Topic> topics, Judgements judgements, @Nullable Fusion fusion)
            throws IOException {
        JudgedTopics judged = JudgedIndex.of(searcher.index(), topics, judgements, Evaluator.of()).judged;
        List<List<Hit>> hits = searcher.searchAll(judged.topics, Calibration.DEPTH, fusion);
        List<List<Observation>> observations = IntStream.range(0, hits.size())
                .mapToObj(topic -> observe(hits.get(topic), hit -> judged.isRelevant(topic, TrecFormat.id(hit.id()))))
                .toList();
        return fit(observations, judged.warnings);
    }

    /** Returns the same hits with probabilities for scores. Search for {@link Calibration#DEPTH} hits or more. */
    public List<Hit> apply(List<Hit> hits) {
        float[] probabilities = calibration.probabilities(scores(hits));
        return IntStream.range(0, hits.size())
                .mapToObj(i -> new Hit(hits.get(i).doc(), hits.get(i).id(), probabilities[i]))
                .toList();
    }

    /** Explains what {@link #apply} gives, from the explanations of the hits' scores, best first. */
    public List<Explanation> explain(List<Explanation> scores) {
        return calibration.explain(scores);
    }

    static Probabilities fit(List<List<Observation>> byQuery, List<String> warnings) {
        List<List<Observation>> useful =
                byQuery.stream().filter(hits -> !hits.isEmpty()).toList();
        Calibration overall = BadInputException.onIllegalArgument(
                () -> Calibration.fit(useful.stream().flatMap(List::stream).toList()));
        Folds folds = new Folds(useful.size(), Folds.USUAL_COUNT);
        CalibrationError error = new CalibrationError();
        for (int fold = 0; fold < folds.count(); fold++) {
            List<Observation> training = new ArrayList<>();
            List<Observation> test = new ArrayList<>();
            for (int query = 0; query < useful.size(); query++) {
                (folds.of(query) == fold ? test : training).addAll(useful.get(query));
            }
            error.add(Calibration.fit(training), test);
        }
        return new Probabilities(overall, error, warnings);
    }

    private static List<Observation> observe(List<Hit> hits, Predicate<Hit> relevant) {
        return Observation.of(scores(hits), position -> relevant.test(hits.get(position)));
    }

    private static double[] scores(List<Hit> hits) {
        return hits.stream().mapToDouble(Hit::score).toArray();
    }
}
