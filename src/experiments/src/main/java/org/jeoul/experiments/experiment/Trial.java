package org.jeoul.experiments.experiment;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.util.IOUtils;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Comparison;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.eval.Measure;
import org.jeoul.experiments.experiment.Retriever.Kind;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.search.fusion.HybridSearch;
import org.jeoul.similarity.Model;
import org.jspecify.annotations.Nullable;

/** An experiment on one collection. Its indexes stay open to the end, to explain the queries that moved. */
final class Trial implements Closeable {
    private final Experiment plan;
    private final TestCollection collection;
    private final List<Topic> topics;
    private final Judgements judgements;
    private final HybridSearch hybrid;
    private final List<SearchIndex> indexes = new ArrayList<>();
    private final List<Double> indexSeconds = new ArrayList<>();

    /** Reads the small files, so that a fault in them shows before anything is indexed. */
    Trial(Experiment plan, TestCollection collection) throws IOException {
        this.plan = plan;
        this.collection = collection;
        this.topics = Topic.readAll(collection.queries(), plan.readOptions);
        this.judgements = Judgements.read(collection.judgements(), plan.readOptions.encoding());
        this.hybrid = new HybridSearch(SearchIndex.VECTOR, plan.fusion);
    }

    CollectionResult run(@Nullable OutputFolder out) throws IOException {
        Corpus corpus = plan.corpus(collection);
        index(corpus, plan.analyzers.getFirst());
        JudgedTopics judged = new JudgedTopics(topics, judgements, indexes.getFirst(), plan.evaluator());
        boolean vectors = checkVectors(judged, indexes.getFirst());
        for (Analysis analysis : plan.analyzers.subList(1, plan.analyzers.size())) {
            index(corpus, analysis);
        }

        List<SystemRun> runs = new ArrayList<>();
        for (Retriever system : systems(judged, vectors)) {
            plan.progress.accept(collection.name() + ": searching with " + system.name());
            SystemRun run = new SystemRun(system, judged);
            if (out == null) {
                run.search(null, "");
            } else {
                out.writeRun(collection.name(), system.name(), run);
            }
            runs.add(run);
        }
        if (out != null) {
            out.writeJudgements(collection.name(), judgements, judged.topics);
        }
        return new CollectionResult(
                collection.name(), indexes.getFirst().size(), judged.topics, compare(runs), judged.warnings);
    }

    private void index(Corpus corpus, Analysis analysis) throws IOException {
        plan.progress.accept(collection.name() + ": indexing with " + analysis);
        long start = System.nanoTime();
        indexes.add(SearchIndex.of(corpus, analysis));
        indexSeconds.add(secondsSince(start));
    }

    /** Whether both sides have vectors. */
    private boolean checkVectors(JudgedTopics judged, SearchIndex index) throws IOException {
        boolean inQueries = judged.topics.stream().anyMatch(topic -> topic.vector() != null);
        if (inQueries != index.hasVectors()) {
            judged.warnings.add("only the " + (inQueries ? "queries" : "documents") + " have vectors, so none is used");
        }
        if (!inQueries || !index.hasVectors()) {
            return false;
        }
        for (Topic topic : judged.topics) {
            String query = "query " + BadInputException.quote(topic.id());
            float[] vector = topic.vector();
            if (vector == null) {
                throw new BadInputException(collection.queries(), query + " has no vector, though others have");
            }
            try {
                hybrid.check(index.reader(), vector);
            } catch (IllegalArgumentException e) {
                throw new BadInputException(collection.queries(), query + ": " + e.getMessage());
            }
        }
        return true;
    }

    private List<Retriever> systems(JudgedTopics judged, boolean vectors) throws IOException {
        List<Retriever> systems = new ArrayList<>();
        for (int i = 0; i < indexes.size(); i++) {
            for (Model model : plan.models(plan.analyzers.get(i))) {
                Setup setup = new Setup(model, plan.fields);
                ModelSearcher searcher = setup.on(indexes.get(i));
                String name = plan.analyzerLabel(i) + " " + model;
                boolean mapped = systems.stream().anyMatch(system -> system.tuning() != null);
                Tuning map = mapped ? null : heatMap(setup, indexes.get(i), judged);
                Retriever plain =
                        new Retriever(name, Kind.KEYWORDS, q -> searcher, hybrid, indexSeconds.get(i), 0, map);
                systems.add(plain);
                if (plan.grid != null && plan.grid.suits(model)) {
                    systems.add(tuned(plain, setup, plan.grid, judged));
                }
                if (vectors) {
                    systems.add(plain.as(Kind.HYBRID, name + " + vectors"));
                }
            }
        }
        if (vectors) {
            systems.add(systems.getFirst().as(Kind.VECTORS, "vectors"));
        }
        return systems;
    }

    private @Nullable Tuning heatMap(Setup setup, SearchIndex index, JudgedTopics judged) throws IOException {
        boolean quick = Grid.DEFAULT.suits(setup.model()) && GridSweep.suits(setup, index.reader());
        return plan.heatMap && plan.grid == null && quick ? Tuning.map(Grid.DEFAULT, setup, index, judged) : null;
    }

    private Retriever tuned(Retriever plain, Setup setup, Grid grid, JudgedTopics judged) throws IOException {
        plan.progress.accept(collection.name() + ": tuning " + plain.name());
        long start = System.nanoTime();
        Folds folds = new Folds(judged.size(), plan.folds);
        Tuning tuning = Tuning.search(grid, setup, plain.index(), judged, folds);
        List<Setup> setups = grid.apply(setup);
        List<ModelSearcher> byFold = new ArrayList<>();
        for (int point : tuning.chosen()) {
            byFold.add(setups.get(point).on(plain.index()));
        }
        return new Retriever(
                plain.name() + " tuned",
                Kind.KEYWORDS,
                topic -> byFold.get(folds.of(topic)),
                hybrid,
                plain.indexSeconds(),
                secondsSince(start),
                tuning);
    }

    /** The tests of one measure, over all systems, are one family. */
    private List<SystemResult> compare(List<SystemRun> runs) throws IOException {
        SystemRun baseline = runs.getFirst();
        Map<Measure, List<Comparison>> families = new LinkedHashMap<>();
        for (Measure measure : plan.measures) {
            double[] base = baseline.evaluation().perQuery(measure);
            families.put(
                    measure,
                    Comparison.holm(runs.stream()
                            .skip(1)
                            .map(run -> Comparison.of(base, run.evaluation().perQuery(measure)))
                            .toList()));
        }
        List<SystemResult> results = new ArrayList<>(List.of(baseline.result(baseline, Map.of(), plan.calibrate)));
        for (SystemRun run : runs.subList(1, runs.size())) {
            Map<Measure, Comparison> comparisons = new LinkedHashMap<>();
            families.forEach((measure, family) -> comparisons.put(measure, family.get(results.size() - 1)));
            results.add(run.result(baseline, comparisons, plan.calibrate));
        }
        return results;
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(indexes);
        indexes.clear();
    }
}
