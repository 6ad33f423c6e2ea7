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
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Evaluator;
import org.jeoul.experiments.eval.Measure;
import org.jeoul.experiments.eval.SignificanceTest;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.search.WeightedField;
import org.jeoul.search.fusion.Fusion;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.jspecify.annotations.Nullable;

/**
 * Compares systems on one or more collections: every analyzer with every model, the runs of other programs, and fusions
 * of any of them. Where documents and queries have vectors, each of ours is also fused with a search by them.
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

    final List<Source> sources = new ArrayList<>();
    private List<Analysis> analyzers;
    /** None for the default of each analyzer. */
    List<Model> models = List.of();

    List<WeightedField> fields = List.of();
    List<Path> runs = List.of();
    List<String> fusions = List.of();

    @Nullable
    String baseline;

    SignificanceTest test = SignificanceTest.T;
    List<Measure> measures = USUAL.measures();
    double level = USUAL.level();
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
        this(distinct(List.of(collections), "collection").stream()
                .map(given -> new Source(given.name(), given.corpus(), given.queries(), given.judgements()))
                .toList());
    }

    Experiment(List<Source> given) {
        for (Source source : given) {
            boolean taken = sources.stream().anyMatch(other -> other.name().equals(source.name()));
            String name = taken ? source.name() + "-" + (sources.size() + 1) : source.name();
            sources.add(new Source(name, source.corpus(), source.queries(), source.judgements()));
        }
        analyzers = given.getFirst().corpus() == null ? List.of() : List.of(Analysis.named(Analysis.DEFAULT_NAME));
    }

    /**
     * An experiment on {@link #runs} alone, which needs no corpus.
     *
     * @param queries if not null, only these count, and reports show their text
     */
    public static Experiment ofJudgements(Path judgements, @Nullable Path queries) throws IOException {
        Path folder = judgements.toAbsolutePath().normalize().resolveSibling("");
        String name = SystemNames.stem(folder.endsWith("qrels") ? folder.resolveSibling("") : judgements);
        return new Experiment(
                List.of(new Source(name, null, queries == null ? null : Topic.fileOf(queries), judgements)));
    }

    /** Sets the analyzers, as {@link Analysis#named} reads them. Each indexes each collection once. */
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
        this.models = BadInputException.onIllegalArgument(
                () -> Stream.of(models).map(Models::parse).distinct().toList());
        return this;
    }

    /** Adds a row for each of these runs of other programs, named after its file. They need a single collection. */
    public Experiment runs(Path... files) {
        this.runs = Stream.of(files).distinct().toList();
        return this;
    }

    /**
     * Adds a row for each of these fusions, such as {@code korean+dense}. A system goes by its row's name; an analyzer or
     * a model alone stands for the first row that has it.
     */
    public Experiment fuse(String... fusions) {
        this.fusions = Stream.of(fusions).distinct().toList();
        return this;
    }

    /** Sets the system that the others are tested against, named as in {@link #fuse}; if null, the first. */
    public Experiment baseline(@Nullable String system) {
        this.baseline = system;
        return this;
    }

    /** Sets the test of significance; at first the t-test. */
    public Experiment test(SignificanceTest test) {
        this.test = test;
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
            throw new BadInputException("an experiment compares means over queries, which " + parsed + " is not");
        }
        return this;
    }

    /** Sets the lowest grade that is relevant; at first 1. */
    public Experiment level(double level) {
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
            throw new BadInputException("the number of folds must be from 2 to 100, got " + folds);
        }
        this.folds = folds;
        return this;
    }

    /** Sets how rankings are joined, in fusions and with vectors; at first by reciprocal rank. */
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
        Map<Path, String> checksums = Manifest.checksums(this);
        try (OutputFolder out = new OutputFolder(folder, checksums.keySet())) {
            Results results = runInto(out);
            out.commit(Manifest.toJson(this, checksums, results, folder, out.written()));
            return results;
        }
    }

    private Results runInto(@Nullable OutputFolder out) throws IOException {
        checkGrid();
        checkSystems();
        List<Measure> checked = evaluator().measures();
        List<Trial> trials = new ArrayList<>();
        for (Source source : sources) {
            trials.add(new Trial(this, source));
        }
        List<CollectionResult> results = new ArrayList<>();
        for (Trial next : trials) {
            try (Trial trial = next) {
                results.add(trial.run(out));
            }
        }
        return new Results(checked, results, versions(), test, depth);
    }

    private void checkGrid() {
        Grid tried = grid;
        if (tried != null) {
            List<Model> tunable = allModels().stream().filter(tried::suits).toList();
            if (tunable.isEmpty()) {
                throw new BadInputException("nothing to tune: none of the models " + allModels() + " has all of "
                        + tried.axes().keySet());
            }
            tunable.forEach(model -> tried.apply(new Setup(model, fields))); // throws if a value is out of range
        }
    }

    private void checkSystems() {
        if (!runs.isEmpty() && sources.size() > 1) {
            throw new BadInputException("a run belongs to one collection, but " + sources.size() + " are given");
        }
        if (sources.getFirst().corpus() == null && (runs.isEmpty() || !analyzers.isEmpty() || !models.isEmpty())) {
            throw new BadInputException("without a corpus, an experiment needs runs and takes no analyzer or model");
        }
    }

    /** Refuses a fusion or baseline that names no system, before anything is indexed. */
    void checkNames(boolean vectors) {
        List<String> names = ownNames(vectors);
        names.addAll(runNames());
        fusions.forEach(
                sum -> checkWeights(new SystemNames(names).positions(sum).size()));
        fusions.forEach(sum -> names.add(fusionName(sum)));
        if (baseline != null) {
            new SystemNames(names).position(baseline);
        }
    }

    void checkWeights(int rankings) {
        int weights = fusion.weights().size();
        if (weights != 0 && weights != rankings) {
            throw new BadInputException(rankings + " rankings need as many weights, got " + weights);
        }
    }

    List<Analysis> analyzers() {
        return analyzers;
    }

    /** Queries are read for their text, unless every analyzer takes the user's own tokens: then they need none. */
    ReadOptions queryReading() {
        List<ReadOptions> wanted = analyzers.stream()
                .map(analysis -> analysis.reading(readOptions))
                .toList();
        return wanted.isEmpty() || wanted.contains(readOptions) ? readOptions : wanted.getFirst();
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

    Corpus corpus(Source source) throws IOException {
        return source.corpus() == null ? Corpus.of(List.of()) : Corpus.read(List.of(source.corpus()), readOptions);
    }

    /** The same analyzer may come twice, with different word lists. */
    String systemName(int analyzer, Model model) {
        List<String> labels = new ArrayList<>();
        analyzers.forEach(analysis -> labels.add(SystemNames.unique(analysis.name(), labels)));
        return labels.get(analyzer) + " " + model;
    }

    private List<String> ownNames(boolean vectors) {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < analyzers.size(); i++) {
            for (Model model : models(analyzers.get(i))) {
                names.add(systemName(i, model));
                if (grid != null && grid.suits(model)) {
                    names.add(systemName(i, model) + SystemNames.TUNED);
                }
                if (vectors) {
                    names.add(systemName(i, model) + SystemNames.WITH_VECTORS);
                }
            }
        }
        if (vectors) {
            names.add(SystemNames.VECTORS);
        }
        return names;
    }

    List<String> runNames() {
        List<String> names = new ArrayList<>();
        SystemNames.ofRuns(runs).forEach(name -> names.add(SystemNames.unique(name, names)));
        return names;
    }

    String fusionName(String sum) {
        return fusion.method() + "(" + sum.strip() + ")";
    }

    static Map<String, String> versions() {
        Map<String, String> versions = new LinkedHashMap<>();
        versions.put(
                "jeoul",
                Objects.requireNonNullElse(Experiment.class.getPackage().getImplementationVersion(), "unpackaged"));
        versions.put("lucene", Version.LATEST.toString());
        versions.put("trec_eval", Evaluator.TREC_EVAL_VERSION);
        versions.put("java", Runtime.version().toString());
        return versions;
    }

    private static <T> List<T> distinct(List<T> given, String what) {
        if (given.isEmpty()) {
            throw new BadInputException("an experiment needs at least one " + what);
        }
        return given.stream().distinct().toList();
    }
}
