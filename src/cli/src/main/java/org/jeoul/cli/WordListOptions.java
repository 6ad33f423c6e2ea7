package org.jeoul.cli;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.experiments.index.Analysis.WordList;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The word lists of the {@code korean} analyzer. */
final class WordListOptions {
    @Option(
            names = {"--user-dictionary", "--user-dict"},
            paramLabel = "FILE",
            description = "Nouns for the korean or nori analyzer, in Nori's format.")
    private List<Path> userDictionaries = new ArrayList<>();

    @Option(names = "--synonyms", paramLabel = "FILE", description = "Synonyms for queries, in Solr's format.")
    private List<Path> synonyms = new ArrayList<>();

    @Option(
            names = {"--stop-words", "--stopwords"},
            paramLabel = "FILE",
            description = "Words for it to leave out.")
    private List<Path> stopWords = new ArrayList<>();

    @Option(
            names = "--stop-tags",
            paramLabel = "TAGS",
            description = "Parts of speech for it to leave out in place of its own choice, such as E,J,XSV.")
    private @Nullable String stopTags;

    @Spec
    private @Nullable CommandSpec spec;

    boolean isEmpty() {
        return userDictionaries.isEmpty() && synonyms.isEmpty() && stopWords.isEmpty() && stopTags == null;
    }

    /** Adds the lists, and prints what is odd in any that the analysis then has. */
    Analysis addTo(Analysis plain, @Nullable Charset encoding) throws IOException {
        Analysis analysis = stopTags == null ? plain : plain.with(WordList.STOP_TAGS, stopTags, "--stop-tags");
        analysis = add(analysis, WordList.USER_DICTIONARY, userDictionaries, encoding);
        analysis = add(analysis, WordList.SYNONYMS, synonyms, encoding);
        analysis = add(analysis, WordList.STOP_WORDS, stopWords, encoding);
        EvalCommand.warn(Objects.requireNonNull(spec).commandLine().getErr(), analysis.warnings());
        return analysis;
    }

    private static Analysis add(Analysis plain, WordList kind, List<Path> files, @Nullable Charset encoding)
            throws IOException {
        Analysis analysis = plain;
        for (Path file : files) {
            analysis = analysis.with(kind, file, encoding);
        }
        return analysis;
    }
}
