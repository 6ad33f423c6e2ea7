package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jeoul.experiments.eval.IdCheck;
import org.jeoul.experiments.eval.Run;
import org.jeoul.experiments.io.OutputFile;
import org.jeoul.search.fusion.Fusion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Joins runs into one, by reciprocal rank or a weighted sum of normalised scores.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  jeoul fuse bm25.txt dense.txt > fused.txt",
            "  jeoul fuse bm25.txt dense.txt --fusion minmax --weights 0.3,0.7 -o fused.txt"
        })
final class FuseCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "RUN", description = "Runs: TREC, MS MARCO, CSV, TSV or JSON.")
    private List<Path> files = List.of();

    @Mixin
    private FusionOptions options = new FusionOptions();

    @Option(
            names = {"-k", "--depth"},
            paramLabel = "N",
            description = "Documents to keep for each query. Default: 1000.")
    private int depth = 1000;

    @Option(names = "--tag", paramLabel = "NAME", description = "The new run's name. Default: fused.")
    private String tag = "fused";

    @Option(
            names = {"-o", "--out"},
            paramLabel = "FILE",
            description = "Writes here instead of to standard output.")
    private @Nullable Path target;

    @Mixin
    private EncodingOption input = new EncodingOption();

    @Override
    public Integer call() throws IOException {
        Fusion fusion = options.fusion();
        List<Run> runs = new ArrayList<>();
        for (Path file : files) {
            runs.add(Run.read(file, input.encoding()));
        }
        Run fused = Run.fuse(tag, runs, fusion, depth);
        EvalCommand.warn(err(), IdCheck.warnings(runs));
        if (target == null) {
            fused.write(out());
        } else {
            OutputFile.write(target, fused::write);
        }
        return Jeoul.DONE;
    }
}
