package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jeoul.experiments.index.IndexCheck;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Reads all of an index and says whether it is damaged. Changes nothing.",
        footerHeading = "%nExample:%n",
        footer = "  jeoul check my-index")
final class CheckCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "The index.")
    private Path folder = Path.of("");

    @Override
    public Integer call() throws IOException {
        Optional<String> damage = IndexCheck.damage(folder);
        out().println(damage.map(cause -> "the index is damaged: " + cause).orElse("the index is sound"));
        return damage.isPresent() ? Jeoul.CHECK_FAILED : Jeoul.DONE;
    }
}
