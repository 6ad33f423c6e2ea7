package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.ReadOptions.TextUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** How to read corpora: {@code --encoding} and the names of columns. */
final class InputOptions extends EncodingOption {
    private static final int NAMES_SHOWN = 5;

    @Option(names = "--id-column", paramLabel = "NAME", description = "Column or JSON key of a document's id.")
    private @Nullable String idColumn;

    @Option(names = "--title-column", paramLabel = "NAME", description = "Column or JSON key of its title.")
    private @Nullable String titleColumn;

    @Option(
            names = "--text-column",
            paramLabel = "NAME",
            description = "Column or JSON key of its text; repeat to join several.")
    private @Nullable List<String> textColumns;

    @Option(
            names = "--split",
            paramLabel = "UNIT",
            description = "What makes a document in plain text: line (default), paragraph or file.")
    private TextUnit unit = TextUnit.AUTO;

    @Spec
    private @Nullable CommandSpec spec;

    /** Says on standard error which files of a folder were left out. */
    Corpus corpus(List<Path> paths) throws IOException {
        Corpus corpus = Corpus.read(paths, readOptions());
        List<Path> skipped = corpus.skipped();
        if (!skipped.isEmpty()) {
            String names = skipped.stream().limit(NAMES_SHOWN).map(Path::toString).collect(Collectors.joining(", "));
            String more = skipped.size() > NAMES_SHOWN ? " and " + (skipped.size() - NAMES_SHOWN) + " more" : "";
            Objects.requireNonNull(spec).commandLine().getErr().println("jeoul: left out as not text: " + Table.printable(names) + more);
        }
        return corpus;
    }

    ReadOptions readOptions() {
        return ReadOptions.DEFAULT
                .withEncoding(encoding())
                .withColumns(idColumn, titleColumn, textColumns == null ? List.of() : textColumns)
                .withUnit(unit);
    }
}
