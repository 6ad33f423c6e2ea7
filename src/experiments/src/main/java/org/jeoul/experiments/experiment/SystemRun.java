package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.lucene.util.IOSupplier;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Comparison;
import org.jeoul.experiments.eval.Evaluation;
import org.jeoul.experiments.eval.JudgedRanking;
import org.jeoul.experiments.eval.Measure;
import org.jeoul.experiments.eval.Ranking;
import org.jeoul.experiments.eval.TrecFormat;
import org.jeoul.search.calibration.Calibration;
import org.jeoul.search.calibration.Observation;
import org.jspecify.annotations.Nullable;

/** Searches every query with one system. Rankings are judged and written as they come, and never all held. */
final class SystemRun {
    private static final int HITS_PER_BATCH = 250_000;
    private static final int MOVED_EACH_WAY = 2;

    private final Retriever system;
    private final JudgedTopics judged;
    private final @Nullable IndexRetriever reader;
    private final List<JudgedRanking> rankings = new ArrayList<>();
    private final List<List<Observation>> observations = new ArrayList<>();
    private long searchNanos;

    private record Answer(JudgedRanking ranking, List<Observation> observations, CharSequence lines) {}

    /** @param reader shows the documents' text, if there is a corpus */
    SystemRun(Retriever system, JudgedTopics judged, @Nullable IndexRetriever reader) {
        this.system = system;
        this.judged = judged;
        this.reader = reader;
    }

    /** Searches, and writes the TREC run if there is somewhere to write it. */
    void search(@Nullable Appendable out, String tag) throws IOException {
        int batch = Math.max(1, HITS_PER_BATCH / judged.evaluator.depth());
        for (int from = 0; from < judged.size(); from += batch) {
            int first = from;
            int end = Math.min(from + batch, judged.size());
            long start = System.nanoTime();
            List<IOSupplier<Ranking>> found = Parallel.map(first, end, system::search);
            searchNanos += System.nanoTime() - start;
            for (Answer answer :
                    Parallel.map(first, end, i -> answer(i, found.get(i - first).get(), out != null, tag))) {
                rankings.add(answer.ranking);
                observations.add(answer.observations);
                if (out != null) {
                    out.append(answer.lines);
                }
            }
        }
    }

    private Answer answer(int topic, Ranking ranking, boolean withLines, String tag) throws IOException {
        StringBuilder lines = new StringBuilder();
        for (int i = 0; withLines && i < ranking.size(); i++) {
            Number score = ranking.score(i);
            if (system instanceof IndexRetriever) {
                score = score.floatValue(); // as Lucene gave it, and shorter to print
            }
            TrecFormat.writeHit(lines, judged.id(topic), ranking.id(i), i + 1, score, tag);
        }
        double[] first = IntStream.range(0, Math.min(Calibration.DEPTH, ranking.size()))
                .mapToDouble(ranking::score)
                .toArray();
        return new Answer(
                judged.judge(topic, ranking),
                Observation.of(first, i -> judged.isRelevant(topic, ranking.id(i))),
                lines);
    }

    Evaluation evaluation() {
        List<String> queries = judged.topics.stream().map(Topic::id).toList();
        return new Evaluation(system.name(), judged.evaluator.measures(), queries, rankings, List.of());
    }

    SystemResult result(SystemRun baseline, Map<Measure, Comparison> comparisons, boolean calibrate)
            throws IOException {
        IndexRetriever own = system instanceof IndexRetriever ours ? ours : null;
        // Another program's scores may be negative, or only ranks.
        boolean isRun = system instanceof RunRetriever;
        return new SystemResult(
                system.name(),
                system.rankedOn(),
                evaluation(),
                new SystemResult.Seconds(
                        own == null ? 0 : own.indexSeconds(),
                        own == null ? 0 : own.tuningSeconds(),
                        own == null ? 0 : searchNanos / 1e9),
                comparisons,
                own == null ? null : own.tuning(),
                calibrate && !isRun ? new SystemResult.Calibrated(Probabilities.fit(observations, List.of())) : null,
                moved(baseline));
    }

    private List<MovedQuery> moved(SystemRun baseline) throws IOException {
        Measure measure = judged.evaluator.measures().getFirst();
        double[] before = baseline.evaluation().perQuery(measure);
        double[] after = evaluation().perQuery(measure);
        List<MovedQuery> moved = new ArrayList<>();
        for (int sign : new int[] {1, -1}) {
            List<Integer> most = IntStream.range(0, judged.size())
                    .filter(topic -> sign * (after[topic] - before[topic]) > 0)
                    .boxed()
                    .sorted(Comparator.comparingDouble(topic -> sign * (before[topic] - after[topic])))
                    .limit(MOVED_EACH_WAY)
                    .toList();
            for (int topic : most) {
                moved.add(new MovedQuery(
                        judged.topics.get(topic),
                        MovedQuery.explain(baseline.system, topic, judged, reader),
                        MovedQuery.explain(system, topic, judged, reader)));
            }
        }
        return moved;
    }
}
