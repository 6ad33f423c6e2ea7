package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.index.Indexer;
import org.jeoul.experiments.index.Indexer.Changes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Adds documents to an index, replacing those with the same id. All or nothing.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  jeoul index corpus.jsonl.gz --to my-index",
            "  jeoul index faq.csv --text-column question --text-column answer --to faq",
            "  jeoul index notes/ --split file --synonyms synonyms.txt --to notes-index"
        })
final class IndexCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "CORPUS", description = "Files, folders of files or BEIR folders.")
    private List<Path> corpora = List.of();

    @Option(names = "--to", required = true, paramLabel = "DIR", description = "An index, or a new or empty folder.")
    private Path folder = Path.of("");

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    private AnalysisOptions analysis = new AnalysisOptions();

    @Mixin
    private InputOptions input = new InputOptions();

    @Override
    public Integer call() throws IOException {
        Corpus corpus = input.corpus(corpora);
        Changes changes;
        try (Progress progress = new Progress()) {
            changes = new Indexer(folder)
                    .analysis(analysis.asked(input.encoding()))
                    .threads(threads)
                    .progress(progress)
                    .add(corpus);
        }
        String deleted = changes.deleted() == 0 ? "" : changes.deleted() + " deleted, ";
        out().println(changes.added() + " added, " + changes.replaced() + " replaced, " + deleted + changes.total()
                + " in the index");
        return Jeoul.DONE;
    }
}
