package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jeoul.experiments.eval.IdCheck;
import org.jeoul.experiments.eval.Run;
import org.jeoul.experiments.io.OutputFile;
import org.jeoul.search.fusion.Fusion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Join runs into one, by reciprocal rank or a weighted sum of normalised scores.",
        footer = {
            "",
            "Examples:",
            "  jeoul fuse bm25.txt dense.txt > fused.txt",
            "  jeoul fuse bm25.txt dense.txt --fusion minmax --weights 0.3,0.7 -o fused.txt"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class FuseCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "RUN", description = "Runs: TREC, CSV or TSV.")
    private List<Path> files;

    @Mixin
    private FusionOptions options;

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
            description = "Write here instead of to standard output.")
    private @Nullable Path out;

    @Mixin
    private EncodingOption input;

    @Override
    public Integer call() throws IOException {
        Fusion fusion = options.fusion();
        List<Run> runs = new ArrayList<>();
        for (Path file : files) {
            runs.add(Run.read(file, input.encoding()));
        }
        Run fused = Run.fuse(tag, runs, fusion, depth);
        EvalCommand.warn(spec, IdCheck.warnings(runs));
        if (out == null) {
            fused.write(spec.commandLine().getOut());
        } else {
            OutputFile.write(out, fused::write);
        }
        return Jeoul.DONE;
    }
}
