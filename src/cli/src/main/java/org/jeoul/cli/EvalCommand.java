package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jeoul.experiments.eval.Evaluation;
import org.jeoul.experiments.eval.EvaluationFormat;
import org.jeoul.experiments.eval.Evaluator;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.eval.Measure;
import org.jeoul.experiments.eval.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Score a run against relevance judgements, as trec_eval does.",
        footer = {
            "",
            "Examples:",
            "  jeoul eval qrels.txt run.txt",
            "  jeoul eval -c -q -m ndcg_cut.10 -m P.5,10 qrels/test.tsv run.txt.gz"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class EvalCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "QRELS", description = "Judgements: TREC, BEIR, CSV or TSV.")
    private Path judgements;

    @Parameters(index = "1", paramLabel = "RUN", description = "A run: TREC, CSV or TSV.")
    private Path run;

    @Option(
            names = {"-m", "--measure"},
            paramLabel = "NAME",
            description = "Such as map, P.5,10, recall.100, ndcg_cut.10, recip_rank, Rprec, success.1, MRR@10,"
                    + " official or all_trec; repeatable. Default: official, as in trec_eval.")
    private List<String> measures = List.of("official");

    @Option(
            names = {"-q", "--per-query"},
            description = "Print each query's figures too.")
    private boolean perQuery;

    @Option(
            names = {"-c", "--complete"},
            description = "Count judged queries that the run lacks, as 0.")
    private boolean complete;

    @Option(
            names = {"-M", "--depth"},
            paramLabel = "N",
            description = "Read only the first N documents of each query.")
    private int depth = Integer.MAX_VALUE;

    @Option(
            names = {"-l", "--level"},
            paramLabel = "GRADE",
            description = "The lowest grade that is relevant. Default: 1.")
    private int level = 1;

    @Option(names = "--format", paramLabel = "FORMAT", description = "trec (default) or json.")
    private EvaluationFormat format = EvaluationFormat.TREC;

    @Mixin
    private EncodingOption input;

    @Override
    public Integer call() throws IOException {
        Evaluation evaluation = new Evaluator(Measure.parseAll(measures), level, depth, complete)
                .evaluate(Judgements.read(judgements, input.encoding()), Run.read(run, input.encoding()));
        warn(spec, evaluation.warnings());
        format.write(evaluation, perQuery, spec.commandLine().getOut());
        return Jeoul.DONE;
    }

    static void warn(CommandSpec spec, List<String> warnings) {
        warnings.forEach(warning -> spec.commandLine().getErr().println("jeoul: warning: " + Table.printable(warning)));
    }
}
