package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.MultiBits;
import org.apache.lucene.util.Bits;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Evaluator;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.eval.TrecFormat;
import org.jeoul.experiments.index.Hit;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.search.WeightedField;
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
    private static final int MADE_UP_QUERIES = 200;
    private static final int WORDS_IN_QUERY = 5;
    /** Text that is written without spaces is cut into pieces. */
    private static final Pattern WORD = Pattern.compile("\\S{1,20}");

    /** Fits to judged queries. With a fusion, those that have a vector are searched by it too. */
    public static Probabilities fit(
            ModelSearcher searcher, List<Topic> topics, Judgements judgements, @Nullable Fusion fusion)
            throws IOException {
        JudgedTopics judged = new JudgedTopics(topics, judgements, searcher.index(), Evaluator.of());
        List<List<Hit>> hits = searcher.searchAll(judged.topics, Calibration.DEPTH, fusion);
        List<List<Observation>> observations = IntStream.range(0, hits.size())
                .mapToObj(topic -> observe(hits.get(topic), hit -> judged.isRelevant(topic, TrecFormat.id(hit.id()))))
                .toList();
        return fit(observations, judged.warnings);
    }

    /**
     * Estimates without judgements: makes queries of words drawn from random documents, each of which is taken to be
     * the one answer. The probabilities suit real queries that have one answer, and are too low for those with many.
     */
    public static Probabilities estimate(ModelSearcher searcher) throws IOException {
        IndexReader reader = searcher.index().reader();
        Bits live = MultiBits.getLiveDocs(reader);
        int[] docs = IntStream.range(0, reader.maxDoc())
                .filter(doc -> live == null || live.get(doc))
                .toArray();
        List<String> fields =
                searcher.fields().stream().map(WeightedField::name).toList();
        long[] seeds = new Random(Folds.SEED)
                .longs(docs.length == 0 ? 0 : MADE_UP_QUERIES)
                .toArray();
        List<List<Observation>> observations = Parallel.map(0, seeds.length, number -> {
            Random random = new Random(seeds[number]);
            int doc = docs[random.nextInt(docs.length)];
            List<String> words = WORD.matcher(searcher.index().storedText(doc, fields))
                    .results()
                    .map(MatchResult::group)
                    .toList();
            StringJoiner query = new StringJoiner(" ");
            for (int i = 0; i < WORDS_IN_QUERY && !words.isEmpty(); i++) {
                query.add(words.get(random.nextInt(words.size())));
            }
            return observe(searcher.search(query.toString(), Calibration.DEPTH), hit -> hit.doc() == doc);
        });
        return fit(observations, List.of());
    }

    /** Returns the same hits with probabilities for scores. Search for {@link Calibration#DEPTH} hits or more. */
    public List<Hit> apply(List<Hit> hits) {
        float[] probabilities = calibration.probabilities(scores(hits));
        return IntStream.range(0, hits.size())
                .mapToObj(i -> new Hit(hits.get(i).doc(), hits.get(i).id(), probabilities[i]))
                .toList();
    }

    static Probabilities fit(List<List<Observation>> byQuery, List<String> warnings) {
        List<List<Observation>> useful =
                byQuery.stream().filter(hits -> !hits.isEmpty()).toList();
        Calibration overall =
                Calibration.fit(useful.stream().flatMap(List::stream).toList());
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
