package org.jeoul.experiments.experiment;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.util.IOUtils;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.experiment.IndexRetriever.Kind;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.search.fusion.HybridSearch;
import org.jeoul.similarity.Model;
import org.jspecify.annotations.Nullable;

/** Every analyzer with every model, on one corpus. The indexes stay open to the end, to explain the queries that moved. */
final class OwnSystems implements Closeable {
    private final Experiment plan;
    private final Source source;
    private final JudgedTopics judged;
    private final HybridSearch hybrid;
    private final List<List<String>> textsByAnalyzer = new ArrayList<>();
    private final List<SearchIndex> indexes = new ArrayList<>();
    private final List<IndexRetriever> systems = new ArrayList<>();

    OwnSystems(Experiment plan, Source source, JudgedTopics judged) throws IOException {
        this.plan = plan;
        this.source = source;
        this.judged = judged;
        this.hybrid = new HybridSearch(SearchIndex.VECTOR, plan.fusion);
        for (Analysis analysis : plan.analyzers()) {
            textsByAnalyzer.add(
                    analysis.reading(plan.readOptions).equals(plan.queryReading())
                            ? judged.topics.stream().map(Topic::text).toList()
                            : judged.textsIn(Topic.readAll(queries(), analysis.reading(plan.readOptions))));
        }
    }

    /** Indexes and tunes. There are no systems if there is no corpus. */
    List<IndexRetriever> build() throws IOException {
        boolean vectors = false;
        for (int i = 0; i < textsByAnalyzer.size(); i++) {
            Analysis analysis = plan.analyzers().get(i);
            plan.progress.accept(source.name() + ": indexing with " + analysis);
            long start = System.nanoTime();
            indexes.add(SearchIndex.of(plan.corpus(source), analysis));
            double seconds = secondsSince(start);
            JudgedIndex index = new JudgedIndex(indexes.getLast(), judged, textsByAnalyzer.get(i));
            if (i == 0) {
                lineUp(index);
                vectors = checkVectors(index.index);
            }
            for (Model model : plan.models(analysis)) {
                add(plan.systemName(i, model), new Setup(model, plan.fields), index, seconds, vectors);
            }
            warnIfConfounded(analysis);
        }
        if (vectors) {
            systems.add(systems.getFirst().as(Kind.VECTORS, SystemNames.VECTORS));
        }
        return systems;
    }

    private void lineUp(JudgedIndex index) throws IOException {
        try {
            judged.lineUpWith(index.index, index.texts);
        } catch (BadInputException e) {
            throw new BadInputException(Objects.requireNonNull(source.corpus()), String.valueOf(e.getMessage()));
        }
    }

    private void warnIfConfounded(Analysis analysis) {
        if (plan.models(analysis).stream().map(analysis::rankedOn).distinct().count() > 1) {
            judged.warnings.add("under " + analysis + " only bm25 ranks on characters, so the rows differ in more than"
                    + " their model; to compare the models alone, give the analyzer evidence=false or evidence=true");
        }
    }

    /** Whether both sides have vectors. */
    private boolean checkVectors(SearchIndex index) {
        boolean inQueries = judged.haveVectors();
        if (inQueries != index.hasVectors()) {
            judged.warnings.add("only the " + (inQueries ? "queries" : "documents") + " have vectors, so none is used");
        }
        if (!inQueries || !index.hasVectors()) {
            return false;
        }
        plan.checkWeights(2);
        for (Topic topic : judged.topics) {
            String query = "query " + BadInputException.quote(topic.id());
            float[] vector = topic.vector();
            if (vector == null) {
                throw new BadInputException(queries(), query + " has no vector, though others have");
            }
            try {
                hybrid.check(index.reader(), vector);
            } catch (IllegalArgumentException e) {
                throw new BadInputException(queries(), query + ": " + e.getMessage());
            }
        }
        return true;
    }

    private Path queries() {
        return Objects.requireNonNull(source.queries());
    }

    private void add(String name, Setup setup, JudgedIndex index, double seconds, boolean vectors) throws IOException {
        ModelSearcher searcher = setup.on(index.index);
        IndexRetriever plain = new IndexRetriever(
                name, Kind.KEYWORDS, index, topic -> searcher, hybrid, seconds, 0, heatMap(setup, index));
        systems.add(plain);
        if (plan.grid != null && plan.grid.suits(setup.model())) {
            systems.add(tuned(plain, setup, plan.grid));
        }
        if (vectors) {
            systems.add(plain.as(Kind.HYBRID, name + SystemNames.WITH_VECTORS));
        }
    }

    private @Nullable Tuning heatMap(Setup setup, JudgedIndex index) throws IOException {
        boolean wanted =
                plan.heatMap && plan.grid == null && systems.stream().allMatch(system -> system.tuning() == null);
        return wanted && Grid.DEFAULT.suits(setup.model()) && GridSweep.suits(setup, index.index.reader())
                ? Tuning.map(Grid.DEFAULT, setup, index)
                : null;
    }

    private IndexRetriever tuned(IndexRetriever plain, Setup setup, Grid grid) throws IOException {
        plan.progress.accept(source.name() + ": tuning " + plain.name());
        long start = System.nanoTime();
        Folds folds = new Folds(judged.size(), plan.folds);
        Tuning tuning = Tuning.search(grid, setup, plain.source(), folds);
        List<Setup> setups = grid.apply(setup);
        List<ModelSearcher> byFold = new ArrayList<>();
        for (int point : tuning.chosen()) {
            byFold.add(setups.get(point).on(plain.source().index));
        }
        return new IndexRetriever(
                plain.name() + SystemNames.TUNED,
                Kind.KEYWORDS,
                plain.source(),
                topic -> byFold.get(folds.of(topic)),
                hybrid,
                plain.indexSeconds(),
                secondsSince(start),
                tuning);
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
