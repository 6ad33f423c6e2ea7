package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jeoul.experiments.experiment.Experiment;
import org.jeoul.experiments.experiment.Manifest;
import org.jeoul.experiments.experiment.Results;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.report.ReportFormat;
import org.jeoul.experiments.report.ResultTable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        description =
                "Compares systems on judged collections: every analyzer with every model, other programs' runs, and fusions.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  jeoul experiment test-corpora/korean-sample --analyzer nori --analyzer korean",
            "  jeoul experiment DIR --model bm25 --model bm25:rm3=true --tune --report r.html",
            "  jeoul experiment docs.trec --queries topics.txt --qrels qrels.txt --out runs",
            "  jeoul experiment DIR --run dense.json --fuse korean+dense --report table.tex",
            "  jeoul experiment --qrels qrels.txt --run a.txt --run b.txt",
            "  jeoul experiment --manifest runs/manifest.json"
        })
final class ExperimentCommand extends Subcommand {
    @Spec
    private @Nullable CommandSpec spec;

    @Mixin(name = "settings")
    private ExperimentOptions settings = new ExperimentOptions();

    @Option(
            names = "--manifest",
            paramLabel = "FILE",
            description = "Runs a recorded experiment again, and checks that its figures are the same.")
    private @Nullable Path manifest;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            description = "Writes the TREC runs, the judgements and the manifest here.")
    private @Nullable Path folder;

    @Option(
            names = "--report",
            paramLabel = "FILE",
            description = "Writes .html, .md, .tex, .csv or .json; repeatable.")
    private List<Path> reports = List.of();

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), markdown, latex, csv or json.")
    private Format format = Format.TABLE;

    private enum Format {
        TABLE,
        MARKDOWN,
        LATEX,
        CSV,
        JSON
    }

    @Override
    public Integer call() throws IOException {
        List<ReportFormat> formats = reports.stream().map(ReportFormat::of).toList();
        Manifest recorded = manifest == null ? null : readManifest(manifest);
        Experiment experiment = recorded == null ? settings.experiment() : recorded.experiment();
        experiment.heatMap(formats.contains(ReportFormat.HTML));
        if (Terminal.isError()) {
            experiment.progress(step -> err().println(Table.printable(step)));
        }
        Results results = folder == null ? experiment.run() : experiment.run(folder);

        EvalCommand.warn(err(), results.warnings());
        if (format == Format.TABLE) {
            print(ResultTable.of(results));
        } else {
            ReportFormat.valueOf(format.name()).write(results, out());
        }
        out().flush();
        for (int i = 0; i < reports.size(); i++) {
            formats.get(i).write(results, reports.get(i));
        }
        return recorded == null ? Jeoul.DONE : check(recorded.differences(results));
    }

    private Manifest readManifest(Path file) throws IOException {
        CommandSpec command = Objects.requireNonNull(spec);
        CommandSpec recorded = Objects.requireNonNull(command.mixins().get("settings"));
        if (command.commandLine().getParseResult().matchedArgs().stream().anyMatch(recorded.args()::contains)) {
            throw new BadInputException("--manifest gives all the settings; add only --out, --report and --format");
        }
        return Manifest.read(file);
    }

    private void print(ResultTable results) {
        Table table = new Table(results.header().toArray(String[]::new))
                .alignRight(IntStream.range(ResultTable.LABELS, results.header().size() - 1)
                        .toArray());
        results.rows().forEach(row -> table.row(row.toArray()));
        table.print(out());
        if (!results.notes().isEmpty()) {
            out().println();
            results.notes().forEach(note -> out().println(Table.printable(note)));
        }
    }

    private int check(List<String> differences) {
        differences.forEach(difference -> err().println("jeoul: " + Table.printable(difference)));
        if (differences.isEmpty()) {
            err().println("every figure equals the manifest's");
        }
        return differences.isEmpty() ? Jeoul.DONE : Jeoul.CHECK_FAILED;
    }
}
