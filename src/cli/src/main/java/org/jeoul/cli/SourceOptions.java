package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.index.SearchIndex;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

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

    @Spec
    private @Nullable CommandSpec spec;

    Path path() {
        return path;
    }

    ReadOptions readOptions() {
        return input.readOptions();
    }

    SearchIndex open() throws IOException {
        if (SearchIndex.holdsIndexFiles(path)) {
            SearchIndex index = SearchIndex.open(path, analysis.asked(input.encoding()));
            if (index.isRebuilt()) {
                Objects.requireNonNull(spec)
                        .commandLine()
                        .getErr()
                        .println(
                                "jeoul: " + path
                                        + " was analysed by another version, so a temporary copy was indexed; run jeoul reindex on it once to spare that");
            }
            return index;
        }
        Corpus corpus = input.corpus(List.of(path));
        try (Progress progress = new Progress()) {
            return SearchIndex.of(corpus, analysis.orDefault(input.encoding()), progress);
        }
    }
}
