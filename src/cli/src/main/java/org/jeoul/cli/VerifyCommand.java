package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.TextFile;
import org.jeoul.experiments.verify.EngineHit;
import org.jeoul.experiments.verify.Verifiable;
import org.jeoul.experiments.verify.WorkedExample;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Check worked examples or an engine's explain JSON, and say why a figure is wrong.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  jeoul verify test-corpora/worked-examples",
            "  jeoul verify my-example.yaml",
            "  jeoul verify explain-response.json --tree",
            "  jeoul search my-index \"전세 보증금\" --explain --format json | jeoul verify"
        })
final class VerifyCommand extends Subcommand {
    @Parameters(
            arity = "0..*",
            paramLabel = "FILE_OR_FOLDER",
            description = "Worked examples, or responses of Elasticsearch's or OpenSearch's _explain or _search."
                    + " With none, or with -, reads standard input.")
    private List<Path> paths = List.of();

    @Option(names = "--tree", description = "Shows an engine's whole explanation, even if it adds up.")
    private boolean tree;

    @Mixin
    private EncodingOption input = new EncodingOption();

    @Override
    public Integer call() throws IOException {
        ExamplePrinter examples = new ExamplePrinter(out());
        EnginePrinter engines = new EnginePrinter(out(), tree);
        for (Path file : Verifiable.files(paths.isEmpty() ? standardInput() : paths)) {
            for (Verifiable content : Verifiable.read(file, input.encoding())) {
                switch (content) {
                    case WorkedExample example -> examples.print(file, example, example.run());
                    case EngineHit hit -> engines.print(file, hit);
                }
            }
        }
        examples.printTotals();
        engines.printTotals();
        return examples.failed() || engines.failed() ? Jeoul.CHECK_FAILED : Jeoul.DONE;
    }

    private static List<Path> standardInput() {
        if (Boolean.getBoolean("jeoul.stdin.terminal")) {
            throw new BadInputException("name a file or a folder to verify, or pipe a response in");
        }
        return List.of(TextFile.STANDARD_INPUT);
    }
}
