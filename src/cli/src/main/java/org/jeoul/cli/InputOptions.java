package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.PassageSize;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.ReadOptions.TextUnit;
import org.jeoul.experiments.io.BadInputException;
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
            description = "Column or JSON key of its text, such as body or item.tags; repeat to join several.")
    private @Nullable List<String> textColumns;

    @Option(names = "--vector-column", paramLabel = "NAME", description = "Column or JSON key of its vector.")
    private @Nullable String vectorColumn;

    @Option(
            names = "--split",
            paramLabel = "UNIT",
            description =
                    "What makes a document in plain text: line, paragraph, file or passage. Default: a passage of Markdown, a line of other text.")
    private TextUnit unit = TextUnit.AUTO;

    @Option(
            names = "--passage-size",
            paramLabel = "N",
            description =
                    "Cut Markdown and plain text (not records) into passages of up to N characters. Default: 1000.")
    private @Nullable Integer passageSize;

    @Option(
            names = "--passage-overlap",
            paramLabel = "N",
            description = "Most characters that a passage repeats. Default: a fifth of its size.")
    private @Nullable Integer passageOverlap;

    @Spec
    private @Nullable CommandSpec spec;

    /** Says on standard error which files of a folder were left out. */
    Corpus corpus(List<Path> paths) throws IOException {
        Corpus corpus = Corpus.read(paths, readOptions());
        List<Path> skipped = corpus.skipped();
        if (!skipped.isEmpty()) {
            String names =
                    skipped.stream().limit(NAMES_SHOWN).map(Path::toString).collect(Collectors.joining(", "));
            String more = skipped.size() > NAMES_SHOWN ? " and " + (skipped.size() - NAMES_SHOWN) + " more" : "";
            Objects.requireNonNull(spec)
                    .commandLine()
                    .getErr()
                    .println("jeoul: left out as not text: " + Table.printable(names) + more);
        }
        return corpus;
    }

    ReadOptions readOptions() {
        ReadOptions options = ReadOptions.DEFAULT
                .withEncoding(encoding())
                .withColumns(idColumn, titleColumn, textColumns == null ? List.of() : textColumns)
                .withVectorColumn(vectorColumn)
                .withUnit(unit);
        if (passageSize == null && passageOverlap == null) {
            return options;
        }
        if (unit != TextUnit.AUTO && unit != TextUnit.PASSAGE) {
            throw new BadInputException("--passage-size and --passage-overlap go only with --split passage");
        }
        PassageSize size = passageSize == null ? PassageSize.DEFAULT : PassageSize.of(passageSize);
        return options.withPassages(passageOverlap == null ? size : new PassageSize(size.length(), passageOverlap));
    }
}
