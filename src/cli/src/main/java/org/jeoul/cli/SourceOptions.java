package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.index.SearchIndex;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** SOURCE, the first argument of the commands that search: an index, or a corpus to index on the fly. */
final class SourceOptions {
    @Parameters(
            index = "0",
            paramLabel = "SOURCE",
            description = "An index, or a corpus: a file, a folder of files or a BEIR folder.")
    private Path path = Path.of("");

    @Mixin
    private AnalysisOptions analysis = new AnalysisOptions();

    @Mixin
    private InputOptions input = new InputOptions();

    Path path() {
        return path;
    }

    ReadOptions readOptions() {
        return input.readOptions();
    }

    SearchIndex open() throws IOException {
        if (SearchIndex.isIndex(path)) {
            return SearchIndex.open(path, analysis.asked(input.encoding()));
        }
        Corpus corpus = Corpus.read(List.of(path), input.readOptions());
        try (Progress progress = new Progress()) {
            return SearchIndex.of(corpus, analysis.orDefault(input.encoding()), progress);
        }
    }
}
