package org.jeoul.engine;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.analysis.CharArraySet;
import org.jeoul.korean.KoreanSearchAnalyzer;

/**
 * The lists in the settings of {@code jeoul_korean}, which are named as in the engines' own analyzers.
 *
 * @param config the node's folder, in which files must lie
 * @param namedStopWords gives the engine's list for a name such as {@code _english_}
 */
public record WordLists(EngineSettings settings, Path config, Function<String, CharArraySet> namedStopWords) {
    private static final String STOP_WORDS = "stopwords";

    /** One kind of rule, given as a list, as a file, or both. The sink takes the text and a name for errors. */
    private record Kind(String listKey, String fileKey, BiConsumer<String, String> sink) {}

    KoreanSearchAnalyzer analyzer() {
        KoreanSearchAnalyzer.Builder builder = KoreanSearchAnalyzer.builder();
        return build(builder, Stream.of(new Kind("synonyms", "synonyms_path", builder::synonyms)));
    }

    /** Returns what makes the tokenizers. Their synonyms are left to the engine's filters. */
    public KoreanSearchAnalyzer tokenizers() {
        return build(KoreanSearchAnalyzer.builder(), Stream.of());
    }

    private KoreanSearchAnalyzer build(KoreanSearchAnalyzer.Builder builder, Stream<Kind> more) {
        List<Kind> kinds = Stream.concat(
                        Stream.of(
                                new Kind("user_dictionary_rules", "user_dictionary", builder::userDictionary),
                                new Kind(STOP_WORDS, "stopwords_path", builder::stopWords),
                                new Kind("stoptags", "stoptags_path", builder::stopTags)),
                        more)
                .toList();
        settings.allowOnly(kinds.stream()
                .flatMap(kind -> Stream.of(kind.listKey, kind.fileKey))
                .toList());
        for (Kind kind : kinds) {
            settings.text(kind.fileKey).ifPresent(file -> kind.sink.accept(read(kind.fileKey, file), file));
            settings.list(kind.listKey).ifPresent(items -> kind.sink.accept(lines(kind, items), kind.listKey));
        }
        return builder.build();
    }

    private String lines(Kind kind, List<String> items) {
        return items.stream()
                .map(item -> kind.listKey.equals(STOP_WORDS) && item.matches("_[a-z]+_") ? stopWords(item) : item)
                .collect(Collectors.joining("\n"));
    }

    private String stopWords(String name) {
        return namedStopWords.apply(name).stream()
                .map(word -> new String((char[]) word))
                .collect(Collectors.joining(","));
    }

    private String read(String key, String file) {
        Path folder = config.toAbsolutePath().normalize();
        Path path = folder.resolve(file).normalize();
        String prefix = key + " [" + file + "] ";
        if (!path.startsWith(folder)) {
            throw new IllegalArgumentException(prefix + "must lie in the node's config folder");
        }
        try {
            return Files.readString(path);
        } catch (NoSuchFileException e) {
            throw new IllegalArgumentException(prefix + "is not in the node's config folder", e);
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException(prefix + "is not UTF-8; save it as UTF-8", e);
        } catch (IOException e) {
            throw new IllegalArgumentException(prefix + "cannot be read", e);
        }
    }
}
