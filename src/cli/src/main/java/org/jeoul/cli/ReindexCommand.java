package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jeoul.experiments.index.Indexer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Analyses an index's stored text again, after an upgrade or with other word lists. All or nothing.",
        footerHeading = "%nExamples:%n",
        footer = {"  jeoul reindex my-index", "  jeoul reindex my-index --user-dictionary words.txt"})
final class ReindexCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "The index. It keeps each kind of word list that is not given.")
    private Path folder = Path.of("");

    @Mixin
    private AnalysisOptions analysis = new AnalysisOptions();

    @Mixin
    private EncodingOption input = new EncodingOption();

    @Override
    public Integer call() throws IOException {
        int total;
        try (Progress progress = new Progress()) {
            total = new Indexer(folder)
                    .analysis(analysis.asked(input.encoding()))
                    .progress(progress)
                    .reindex()
                    .total();
        }
        out().println(total + " analysed again");
        return Jeoul.DONE;
    }
}
