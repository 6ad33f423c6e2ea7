package org.jeoul.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.jeoul.experiments.eval.Evaluation;
import org.jeoul.experiments.eval.EvaluationFormat;
import org.jeoul.experiments.eval.Evaluator;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.eval.Measure;
import org.jeoul.experiments.eval.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Scores a run against relevance judgements, as trec_eval " + Evaluator.TREC_EVAL_VERSION + " does.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  jeoul eval qrels.txt run.txt",
            "  jeoul eval -c -q -m ndcg_cut.10 -m P.5,10 qrels/test.tsv run.txt.gz"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class EvalCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "QRELS", description = "Judgements: TREC, BEIR, CSV, TSV or JSON.")
    private Path judgements;

    @Parameters(index = "1", paramLabel = "RUN", description = "A run: TREC, MS MARCO, CSV, TSV or JSON.")
    private Path run;

    @Option(
            names = {"-m", "--measure"},
            paramLabel = "NAME",
            description = "Such as map, P.5,10, recall.100, ndcg_cut.10, recip_rank, Rprec, success.1, MRR@10,"
                    + " official or all_trec; repeatable. Default: official, as in trec_eval.")
    private List<String> measures = List.of("official");

    @Option(
            names = {"-q", "--per-query"},
            description = "Prints each query's figures too.")
    private boolean perQuery;

    @Option(
            names = {"-c", "--complete"},
            description = "Counts judged queries that the run lacks, as 0.")
    private boolean complete;

    @Option(
            names = {"-M", "--depth"},
            paramLabel = "N",
            description = "Reads only the first N documents of each query.")
    private int depth = Integer.MAX_VALUE;

    @Option(
            names = {"-l", "--level"},
            paramLabel = "GRADE",
            description = "The lowest grade that is relevant. Default: 1.")
    private double level = 1;

    @Option(names = "--format", paramLabel = "FORMAT", description = "trec (default) or json.")
    private EvaluationFormat format = EvaluationFormat.TREC;

    @Mixin
    private EncodingOption input = new EncodingOption();

    @Override
    public Integer call() throws IOException {
        Evaluation evaluation = new Evaluator(Measure.parseAll(measures), level, depth, complete)
                .evaluate(Judgements.read(judgements, input.encoding()), Run.read(run, input.encoding()));
        warn(err(), evaluation.warnings());
        format.write(evaluation, perQuery, out());
        return Jeoul.DONE;
    }

    static void warn(PrintWriter err, List<String> warnings) {
        warnings.forEach(warning -> err.println("jeoul: warning: " + Table.printable(warning)));
    }
}
