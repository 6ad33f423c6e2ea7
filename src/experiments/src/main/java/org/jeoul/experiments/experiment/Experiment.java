package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.lucene.util.Version;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.eval.Evaluator;
import org.jeoul.experiments.eval.Measure;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.search.WeightedField;
import org.jeoul.search.fusion.Fusion;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.jspecify.annotations.Nullable;

/**
 * Every analyzer with every model, over one or more collections. The first analyzer with the first model is the
 * baseline. Where documents and queries have vectors, each system is also fused with a search by them.
 *
 * <pre>{@code
 * Results results = new Experiment(TestCollection.of(folder))
 *         .analyzers("nori", "korean")
 *         .models("bm25", "sklearn")
 *         .tune(Grid.DEFAULT)
 *         .run();
 * }</pre>
 */
public final class Experiment {
    private static final Evaluator USUAL = Evaluator.of("ndcg_cut.10", "map", "recip_rank", "P.30", "recall.100");

    final List<TestCollection> collections = new ArrayList<>();
    List<Analysis> analyzers = List.of(Analysis.named(Analysis.DEFAULT_NAME));
    /** None for the default of each analyzer. */
    List<Model> models = List.of();

    List<WeightedField> fields = List.of();
    List<Measure> measures = USUAL.measures();
    int level = USUAL.level();
    int depth = 1000;

    @Nullable
    Grid grid;

    int folds = Folds.USUAL_COUNT;
    Fusion fusion = Fusion.RRF;
    boolean calibrate;
    boolean heatMap;
    ReadOptions readOptions = ReadOptions.DEFAULT;
    Consumer<String> progress = step -> {};

    /** An experiment with the korean analyzer and its default model, until told otherwise. */
    public Experiment(TestCollection... collections) {
        for (TestCollection given : distinct(List.of(collections), "collection")) {
            boolean taken =
                    this.collections.stream().anyMatch(other -> other.name().equals(given.name()));
            String name = taken ? given.name() + "-" + (this.collections.size() + 1) : given.name();
            this.collections.add(new TestCollection(name, given.corpus(), given.queries(), given.judgements()));
        }
    }

    /** Sets the analyzers by name. Each indexes each collection once. */
    public Experiment analyzers(String... names) {
        return analyzers(distinct(List.of(names), "analyzer").stream()
                .map(Analysis::named)
                .toList());
    }

    /** Sets the analyzers, which may have word lists. */
    public Experiment analyzers(List<Analysis> analyzers) {
        this.analyzers = distinct(analyzers, "analyzer");
        return this;
    }

    /** Sets the models, as {@link Models#parse} reads them. With none, each analyzer has its default. */
    public Experiment models(String... models) {
        this.models = Stream.of(models).map(Models::parse).distinct().toList();
        return this;
    }

    /** Searches these fields, not title and text as one. */
    public Experiment fields(List<WeightedField> fields) {
        this.fields = List.copyOf(fields);
        return this;
    }

    /** Sets the measures by {@linkplain Measure name}. The first is the one that is tuned for and shown by query. */
    public Experiment measures(String... names) {
        List<Measure> parsed = distinct(Measure.parseAll(List.of(names)), "measure");
        measures = parsed.stream().filter(Measure::isMean).toList();
        if (measures.isEmpty()) {
            throw new IllegalArgumentException(
                    "an experiment compares means over queries, which " + parsed + " is not");
        }
        return this;
    }

    /** Sets the lowest grade that is relevant; at first 1. */
    public Experiment level(int level) {
        this.level = level;
        return this;
    }

    /** Sets how many documents to retrieve for a query; at first 1,000. */
    public Experiment depth(int depth) {
        this.depth = depth;
        return this;
    }

    /** Adds a tuned and cross-validated system for each model that has the grid's options. */
    public Experiment tune(Grid grid) {
        this.grid = grid;
        return this;
    }

    /** Sets whether, even without tuning, to map k1 by b for the first BM25 system if the collection is small. */
    public Experiment heatMap(boolean heatMap) {
        this.heatMap = heatMap;
        return this;
    }

    /** Sets the number of folds for tuning; at first 5. */
    public Experiment folds(int folds) {
        if (folds < 2 || folds > 100) {
            throw new IllegalArgumentException("the number of folds must be from 2 to 100, got " + folds);
        }
        this.folds = folds;
        return this;
    }

    /** Sets how keyword and vector rankings are joined; at first by reciprocal rank. */
    public Experiment fusion(Fusion fusion) {
        this.fusion = fusion;
        return this;
    }

    /** Sets whether to report how well each system's scores turn into probabilities. */
    public Experiment calibrate(boolean calibrate) {
        this.calibrate = calibrate;
        return this;
    }

    /** Sets what the files cannot say about themselves. */
    public Experiment readOptions(ReadOptions readOptions) {
        this.readOptions = readOptions;
        return this;
    }

    /** Tells of each long step as it begins. */
    public Experiment progress(Consumer<String> progress) {
        this.progress = progress;
        return this;
    }

    /** Runs the experiment and writes nothing. */
    public Results run() throws IOException {
        return runInto(null);
    }

    /** Runs the experiment, and writes its TREC runs, its judgements and its {@link Manifest} into a folder. */
    public Results run(Path folder) throws IOException {
        try (OutputFolder out = new OutputFolder(folder)) {
            Map<Path, String> checksums = Manifest.checksums(this);
            Results results = runInto(out);
            out.commit(Manifest.toJson(this, checksums, results, folder, out.written()));
            return results;
        }
    }

    private Results runInto(@Nullable OutputFolder out) throws IOException {
        checkGrid();
        List<Measure> checked = evaluator().measures();
        List<Trial> trials = new ArrayList<>();
        for (TestCollection collection : collections) {
            trials.add(new Trial(this, collection));
        }
        List<CollectionResult> results = new ArrayList<>();
        for (Trial next : trials) {
            try (Trial trial = next) {
                results.add(trial.run(out));
            } catch (IllegalArgumentException e) {
                throw new BadInputException(collections.get(results.size()).corpus(), String.valueOf(e.getMessage()));
            }
        }
        return new Results(checked, results, versions());
    }

    private void checkGrid() {
        Grid tried = grid;
        if (tried != null) {
            List<Model> tunable = allModels().stream().filter(tried::suits).toList();
            if (tunable.isEmpty()) {
                throw new IllegalArgumentException("nothing to tune: none of the models " + allModels() + " has all of "
                        + tried.axes().keySet());
            }
            tunable.forEach(model -> tried.apply(new Setup(model, fields))); // throws if a value is out of range
        }
    }

    List<Model> models(Analysis analysis) {
        return models.isEmpty() ? List.of(analysis.defaultModel()) : models;
    }

    List<Model> allModels() {
        return analyzers.stream()
                .flatMap(analysis -> models(analysis).stream())
                .distinct()
                .toList();
    }

    Evaluator evaluator() {
        return new Evaluator(measures, level, depth, true);
    }

    Corpus corpus(TestCollection collection) throws IOException {
        return Corpus.read(List.of(collection.corpus()), readOptions);
    }

    /** The same analyzer may come twice, with different word lists. */
    String analyzerLabel(int number) {
        String name = analyzers.get(number).name();
        long earlier = analyzers.stream()
                .limit(number)
                .filter(other -> other.name().equals(name))
                .count();
        return earlier == 0 ? name : name + "-" + (earlier + 1);
    }

    static Map<String, String> versions() {
        Map<String, String> versions = new LinkedHashMap<>();
        versions.put(
                "jeoul",
                Objects.requireNonNullElse(Experiment.class.getPackage().getImplementationVersion(), "unpackaged"));
        versions.put("lucene", Version.LATEST.toString());
        versions.put("java", Runtime.version().toString());
        return versions;
    }

    private static <T> List<T> distinct(List<T> given, String what) {
        if (given.isEmpty()) {
            throw new IllegalArgumentException("an experiment needs at least one " + what);
        }
        return given.stream().distinct().toList();
    }
}
