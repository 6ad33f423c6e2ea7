package org.jeoul.cli;

import java.util.List;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.ReadOptions.TextUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read corpora: {@code --encoding} and the names of columns. */
final class InputOptions extends EncodingOption {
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
    private TextUnit unit = TextUnit.LINE;

    ReadOptions readOptions() {
        return ReadOptions.DEFAULT
                .withEncoding(encoding())
                .withColumns(idColumn, titleColumn, textColumns == null ? List.of() : textColumns)
                .withUnit(unit);
    }
}
