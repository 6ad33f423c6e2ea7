package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jeoul.experiments.index.Indexer;
import org.jeoul.experiments.index.Indexer.Changes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Deletes documents from an index by id. If one id is unknown, deletes none.",
        footerHeading = "%nExample:%n",
        footer = "  jeoul delete my-index doc-7 doc-12")
final class DeleteCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "DIR", description = "The index.")
    private Path folder = Path.of("");

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "ID", description = "The documents' ids.")
    private List<String> ids = List.of();

    @Override
    public Integer call() throws IOException {
        Changes changes = new Indexer(folder).delete(ids);
        out().println(changes.deleted() + " deleted, " + changes.total() + " in the index");
        return Jeoul.DONE;
    }
}
