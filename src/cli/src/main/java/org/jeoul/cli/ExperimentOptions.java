package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jeoul.experiments.eval.SignificanceTest;
import org.jeoul.experiments.experiment.Experiment;
import org.jeoul.experiments.experiment.Grid;
import org.jeoul.experiments.experiment.TestCollection;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.experiments.io.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The settings of an experiment: all that a manifest records. */
final class ExperimentOptions {
    @Parameters(paramLabel = "COLLECTION", description = "A BEIR folder, or any corpus with --queries and --qrels.")
    private List<Path> corpora = List.of();

    @Option(names = "--queries", paramLabel = "FILE", description = "Queries, in place of the folder's.")
    private @Nullable Path queries;

    @Option(names = "--qrels", paramLabel = "FILE", description = "Judgements, in place of its qrels/test.tsv.")
    private @Nullable Path judgements;

    @Option(names = "--analyzer", paramLabel = "NAME", description = "As for search; repeatable. Default: korean.")
    private List<String> analyzers = List.of();

    @Option(names = "--model", paramLabel = "MODEL", description = "As for search, with the same default; repeatable.")
    private List<String> models = List.of();

    @Option(
            names = "--run",
            paramLabel = "FILE",
            description = "Adds another program's run, named after its file; repeatable. Runs alone need only --qrels.")
    private List<Path> runs = List.of();

    @Option(
            names = "--fuse",
            paramLabel = "A+B",
            description = "Adds the fusion of these rows, such as korean+dense; repeatable.")
    private List<String> fusions = List.of();

    @Option(
            names = "--baseline",
            paramLabel = "NAME",
            description = "The row that the others are tested against. Default: the first.")
    private @Nullable String baseline;

    @Option(names = "--test", paramLabel = "TEST", description = "t (default) or randomization.")
    private SignificanceTest test = SignificanceTest.T;

    @Option(names = "--fields", paramLabel = "LIST", description = "Fields with weights, such as title^2,text.")
    private @Nullable String fields;

    @Option(
            names = {"-m", "--measure"},
            paramLabel = "NAME",
            description = "As for eval; repeatable. Tuning is for the first."
                    + " Default: ndcg_cut.10, map, recip_rank, P.30, recall.100.")
    private List<String> measures = List.of();

    @Option(
            names = {"-l", "--level"},
            paramLabel = "GRADE",
            description = "The lowest grade that is relevant. Default: 1.")
    private double level = 1;

    @Option(
            names = {"-k", "--depth"},
            paramLabel = "N",
            description = "Documents to retrieve for each query. Default: 1000.")
    private int depth = 1000;

    @Option(names = "--tune", description = "Adds each BM25 model with k1 and b tuned, and cross-validated.")
    private boolean tune;

    @Option(
            names = "--grid",
            paramLabel = "KEY=VALUES",
            description = "Tunes over these values instead: k1=0.5:2:0.25 (from, to, step), title=1,2,4; repeatable.")
    private List<String> grid = List.of();

    @Option(names = "--folds", paramLabel = "N", description = "Folds for tuning. Default: 5.")
    private int folds = 5;

    @Option(names = "--calibrate", description = "Reports how well scores turn into probabilities.")
    private boolean calibrate;

    @Mixin
    private FusionOptions fusion = new FusionOptions();

    @Mixin
    private WordListOptions wordLists = new WordListOptions();

    @Mixin
    private InputOptions input = new InputOptions();

    @Mixin
    private TopicOptions topics = new TopicOptions();

    Experiment experiment() throws IOException {
        Experiment experiment = onCollections()
                .runs(runs.toArray(Path[]::new))
                .fuse(fusions.toArray(String[]::new))
                .baseline(baseline)
                .test(test)
                .models(models.toArray(String[]::new))
                .fields(ModelOptions.parseFields(fields))
                .level(level)
                .depth(depth)
                .folds(folds)
                .fusion(fusion.fusion())
                .calibrate(calibrate)
                .readOptions(topics.addTo(input.readOptions()));
        if (!analyzers.isEmpty() || !wordLists.isEmpty()) {
            experiment.analyzers(analyses());
        }
        if (!measures.isEmpty()) {
            experiment.measures(measures.toArray(String[]::new));
        }
        if (tune || !grid.isEmpty()) {
            experiment.tune(grid.isEmpty() ? Grid.DEFAULT : Grid.parse(grid));
        }
        return experiment;
    }

    private Experiment onCollections() throws IOException {
        if (corpora.isEmpty() && !runs.isEmpty()) {
            if (judgements == null) {
                throw new BadInputException("runs need judgements: give a collection, or --qrels");
            }
            return Experiment.ofJudgements(judgements, queries);
        }
        List<TestCollection> collections = new ArrayList<>();
        for (Path corpus : corpora) {
            collections.add(TestCollection.of(corpus, queries, judgements));
        }
        return new Experiment(collections.toArray(TestCollection[]::new));
    }

    /** Word lists go to each korean analyzer. If there is none, they go to the others, which may refuse them. */
    private List<Analysis> analyses() throws IOException {
        List<Analysis> named = new ArrayList<>();
        for (String name : analyzers.isEmpty() ? List.of(Analysis.DEFAULT_NAME) : new LinkedHashSet<>(analyzers)) {
            named.add(Analysis.named(name, input.encoding()));
        }
        List<Analysis> analyses = new ArrayList<>();
        for (Analysis analysis : named) {
            boolean takesLists = analysis.isKorean() || named.stream().noneMatch(Analysis::isKorean);
            analyses.add(takesLists ? wordLists.addTo(analysis, input.encoding()) : analysis);
        }
        return analyses;
    }
}
