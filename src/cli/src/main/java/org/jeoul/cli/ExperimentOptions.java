package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jeoul.experiments.experiment.Experiment;
import org.jeoul.experiments.experiment.Grid;
import org.jeoul.experiments.experiment.TestCollection;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.search.WeightedField;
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
    private List<String> analyzers = List.of(Analysis.DEFAULT_NAME);

    @Option(names = "--model", paramLabel = "MODEL", description = "As for search, with the same default; repeatable.")
    private List<String> models = List.of();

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
    private int level = 1;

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
        List<TestCollection> collections = new ArrayList<>();
        for (Path corpus : corpora) {
            collections.add(TestCollection.of(corpus, queries, judgements));
        }
        Experiment experiment = new Experiment(collections.toArray(TestCollection[]::new))
                .analyzers(analyses())
                .models(models.toArray(String[]::new))
                .fields(fields == null ? List.of() : WeightedField.parseList(fields))
                .level(level)
                .depth(depth)
                .folds(folds)
                .fusion(fusion.fusion())
                .calibrate(calibrate)
                .readOptions(topics.addTo(input.readOptions()));
        if (!measures.isEmpty()) {
            experiment.measures(measures.toArray(String[]::new));
        }
        if (tune || !grid.isEmpty()) {
            experiment.tune(grid.isEmpty() ? Grid.DEFAULT : Grid.parse(grid));
        }
        return experiment;
    }

    /** Word lists go to the korean analyzer. If that is not among them, another refuses the lists. */
    private List<Analysis> analyses() throws IOException {
        List<Analysis> analyses = new ArrayList<>();
        for (String name : analyzers.stream().distinct().toList()) {
            boolean takesLists = name.equals(Analysis.DEFAULT_NAME) || !analyzers.contains(Analysis.DEFAULT_NAME);
            analyses.add(takesLists ? wordLists.addTo(Analysis.named(name), input.encoding()) : Analysis.named(name));
        }
        return analyses;
    }
}
