package org.jeoul.engine;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.jeoul.korean.KoreanSearchAnalyzer;
import org.jeoul.similarity.SklearnAnalyzer;

/** The analyzer types of the plugins. Their settings are named as in the engines' own analyzers. */
public final class AnalyzerTypes {
    private static final String KOREAN = "jeoul_korean";

    /** The values of an analyzer's {@code type} that are ours. Each is also an analyzer with default settings. */
    public static final List<String> NAMES = List.of(KOREAN, "jeoul_sklearn");

    private AnalyzerTypes() {}

    /** Returns an analyzer of this type. Files that the settings name must lie in the node's config folder. */
    public static Analyzer create(String type, EngineSettings settings, Path config) {
        return type.equals(KOREAN) ? korean(settings, config) : sklearn(settings);
    }

    private static Analyzer sklearn(EngineSettings settings) {
        settings.allowOnly(List.of("ngram_range"));
        String range = settings.text("ngram_range").orElse("1,1");
        Matcher sizes = Pattern.compile("(\\d{1,2}), *(\\d{1,2})").matcher(range);
        if (!sizes.matches()) {
            throw new IllegalArgumentException(
                    "illegal ngram_range value: '" + range + "', must be two sizes, such as [1, 2]");
        }
        return new SklearnAnalyzer(Integer.parseInt(sizes.group(1)), Integer.parseInt(sizes.group(2)));
    }

    private static Analyzer korean(EngineSettings settings, Path config) {
        KoreanSearchAnalyzer.Builder builder = KoreanSearchAnalyzer.builder();
        List<Rules> kinds = List.of(
                new Rules("user_dictionary_rules", "user_dictionary", builder::userDictionary),
                new Rules("synonyms", "synonyms_path", builder::synonyms),
                new Rules("stopwords", "stopwords_path", builder::stopWords),
                new Rules("stoptags", "stoptags_path", builder::stopTags));
        settings.allowOnly(kinds.stream()
                .flatMap(kind -> Stream.of(kind.listKey, kind.fileKey))
                .toList());
        kinds.forEach(kind -> kind.load(settings, config));
        return new MultiFieldAnalyzer(builder.build());
    }

    /** One kind of rule, given as a list, as a file, or both. The sink takes the text and a name for errors. */
    private record Rules(String listKey, String fileKey, BiConsumer<String, String> sink) {
        void load(EngineSettings settings, Path config) {
            settings.text(fileKey).ifPresent(file -> sink.accept(read(config, file), file));
            if (!settings.list(listKey).isEmpty()) {
                sink.accept(String.join("\n", settings.list(listKey)), listKey);
            }
        }

        private String read(Path config, String file) {
            Path folder = config.toAbsolutePath().normalize();
            Path path = folder.resolve(file).normalize();
            String prefix = fileKey + " [" + file + "] ";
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
}
