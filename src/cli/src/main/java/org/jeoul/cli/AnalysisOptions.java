package org.jeoul.cli;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Objects;
import org.jeoul.experiments.index.Analysis;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --analyzer} and the word lists. */
final class AnalysisOptions {
    @Option(
            names = "--analyzer",
            paramLabel = "NAME",
            description = "korean (default), nori, english, standard, cjk, whitespace, sklearn or tokens, with any"
                    + " options: korean:evidence=false, nori:decompound=mixed,user_dictionary=FILE,"
                    + " sklearn:ngram_range=1-2, tokens:column=NAME. An index remembers its own.")
    private @Nullable String name;

    @Mixin
    private WordListOptions wordLists = new WordListOptions();

    /** What the user asked for, or null if nothing, so that an index's own analysis applies. */
    @Nullable
    Analysis asked(@Nullable Charset encoding) throws IOException {
        return name == null && wordLists.isEmpty() ? null : orDefault(encoding);
    }

    Analysis orDefault(@Nullable Charset encoding) throws IOException {
        return wordLists.addTo(
                Analysis.named(Objects.requireNonNullElse(name, Analysis.DEFAULT_NAME), encoding), encoding);
    }
}
