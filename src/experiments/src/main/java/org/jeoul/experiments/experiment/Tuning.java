package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.TopDocs;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Evaluator;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.eval.Measure;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.index.TextQuery;
import org.jeoul.similarity.Model;

/**
 * What a grid search found. The figures here are fitted, so they flatter; those of the {@link SystemResult} that holds
 * this are cross-validated.
 *
 * @param fitted the measure's mean over all queries, at each of the grid's points
 * @param best the point that is best over all queries: the one to use from now on
 * @param chosen for each fold, the point that was best on the other folds; empty if the grid was only mapped
 */
public record Tuning(Grid grid, Measure measure, List<Double> fitted, Map<String, String> best, List<Integer> chosen) {
    /** Sums that differ by less are equal but for rounding. */
    private static final double TOLERANCE = 1e-9;

    /** Evaluates every point of a grid on an index, which is not changed. It does not cross-validate. */
    public static Tuning map(
            Grid grid, Model model, SearchIndex index, List<Topic> topics, Judgements judgements, Evaluator evaluator)
            throws IOException {
        return map(grid, new Setup(model, List.of()), JudgedIndex.of(index, topics, judgements, evaluator));
    }

    static Tuning map(Grid grid, Setup base, JudgedIndex source) throws IOException {
        return search(grid, base, source, new Folds(source.judged.size(), 1));
    }

    static Tuning search(Grid grid, Setup base, JudgedIndex source, Folds folds) throws IOException {
        JudgedTopics judged = source.judged;
        Measure measure = judged.evaluator.measures().getFirst();
        List<Setup> setups = grid.apply(base);
        Scorer scorer = scorer(setups, source, measure);
        // Sums by fold, as the values of 10,000 points for every query would not fit in memory.
        List<double[]> sums = Parallel.map(0, setups.size(), point -> {
            double[] values = scorer.evaluate(setups.get(point).on(source.index));
            double[] byFold = new double[folds.count()];
            for (int query = 0; query < values.length; query++) {
                byFold[folds.of(query)] += values[query];
            }
            return byFold;
        });
        List<Integer> nearestFirst = grid.byDistanceFrom(base.model());
        List<Integer> chosen = IntStream.range(0, folds.count() > 1 ? folds.count() : 0)
                .mapToObj(fold -> best(nearestFirst, point -> sumWithout(fold, sums.get(point))))
                .toList();
        List<Double> fitted = sums.stream()
                .map(byFold -> sumWithout(-1, byFold) / judged.size())
                .toList();
        return new Tuning(grid, measure, fitted, grid.points().get(best(nearestFirst, fitted::get)), chosen);
    }

    private interface Scorer {
        double[] evaluate(ModelSearcher searcher) throws IOException;
    }

    private static Scorer scorer(List<Setup> setups, JudgedIndex source, Measure measure) throws IOException {
        Setup first = setups.getFirst();
        boolean sameQueries = setups.stream()
                .allMatch(setup -> setup.fields().equals(first.fields())
                        && setup.model().feedback().isEmpty());
        if (!sameQueries) {
            return searcher -> search(searcher, queries(searcher, source), source, measure);
        }
        List<TextQuery> queries = queries(first.on(source.index), source);
        if (!setups.stream().allMatch(setup -> GridSweep.suits(setup, source.index.reader()))) {
            return searcher -> search(searcher, queries, source, measure);
        }
        GridSweep postings = new GridSweep(source, queries);
        return searcher -> {
            Map<ModelSearcher, double[]> byModel = new HashMap<>(); // a model may follow the query
            double[] values = new double[queries.size()];
            for (int topic = 0; topic < values.length; topic++) {
                ModelSearcher fixed = searcher.forQuery(source.texts.get(topic));
                double[] all = byModel.containsKey(fixed) ? byModel.get(fixed) : postings.evaluate(fixed, measure);
                byModel.put(fixed, all);
                values[topic] = all[topic];
            }
            return values;
        };
    }

    private static List<TextQuery> queries(ModelSearcher searcher, JudgedIndex source) throws IOException {
        List<TextQuery> queries = new ArrayList<>();
        for (String text : source.texts) {
            queries.add(searcher.query(text));
        }
        return queries;
    }

    private static double[] search(ModelSearcher searcher, List<TextQuery> queries, JudgedIndex source, Measure measure)
            throws IOException {
        int depth = source.judged.evaluator.depth();
        int cutoff = Math.min(depth - 1, measure.depth());
        double[] values = new double[queries.size()];
        for (int topic = 0; topic < values.length; topic++) {
            IndexSearcher fixed = searcher.forQuery(source.texts.get(topic)).lucene();
            TextQuery query = queries.get(topic);
            TopDocs top = source.top(topic, cutoff + 1, k -> fixed.search(query, k));
            // Ties are ranked by id, so one that crosses the cut-off needs the deeper list.
            if (cutoff + 1 < depth
                    && top.scoreDocs.length > cutoff
                    && top.scoreDocs[cutoff].score == top.scoreDocs[cutoff - 1].score) {
                top = source.top(topic, depth, k -> fixed.search(query, k));
            }
            values[topic] = measure.of(source.judged.judge(topic, source.ranking(top)));
        }
        return values;
    }

    private static double sumWithout(int fold, double[] byFold) {
        return IntStream.range(0, byFold.length)
                .filter(other -> other != fold)
                .mapToDouble(other -> byFold[other])
                .sum();
    }

    /** Of equally good points the first, so that settings move no further than the judgements give reason to. */
    private static int best(List<Integer> points, IntToDoubleFunction value) {
        int best = points.getFirst();
        for (int point : points) {
            best = value.applyAsDouble(point) > value.applyAsDouble(best) + TOLERANCE ? point : best;
        }
        return best;
    }
}
