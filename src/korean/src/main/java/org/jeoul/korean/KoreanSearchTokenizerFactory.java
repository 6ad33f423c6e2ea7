package org.jeoul.korean;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.TokenizerFactory;
import org.apache.lucene.util.AttributeFactory;
import org.apache.lucene.util.IOUtils;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;
import org.jeoul.korean.rules.RuleFile;
import org.jeoul.korean.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * The tokenizers of {@link KoreanSearchAnalyzer}, for {@code CustomAnalyzer}.
 *
 * <ul>
 *   <li>{@code evidence}: {@code morphemes} (the default), {@code bigrams}, {@code lead} or {@code syllables}
 *   <li>{@code userDictionary}, {@code stopWords}: UTF-8 files, separated by commas
 *   <li>{@code stopTags}: tags, separated by commas
 * </ul>
 */
public final class KoreanSearchTokenizerFactory extends TokenizerFactory implements ResourceLoaderAware {
    /** The SPI name. */
    public static final String NAME = "koreanSearch";

    private final Evidence evidence;
    private final @Nullable String userDictionary;
    private final @Nullable String stopWords;
    private final List<RuleFile> stopTags;
    private @Nullable Rules rules;

    /** Takes the arguments listed above. */
    public KoreanSearchTokenizerFactory(Map<String, String> args) {
        super(args);
        String name = get(args, "evidence", List.of("morphemes", "bigrams", "lead", "syllables"), "morphemes", false);
        evidence = Evidence.valueOf(name.toUpperCase(Locale.ROOT));
        userDictionary = get(args, "userDictionary");
        stopWords = get(args, "stopWords");
        String tags = get(args, "stopTags");
        stopTags = tags == null ? List.of() : List.of(new RuleFile(tags, "stopTags"));
        if (!args.isEmpty()) {
            throw new IllegalArgumentException("Unknown parameters: " + args);
        }
        if (userDictionary == null && stopWords == null) {
            rules = Rules.of(List.of(), stopTags, List.of());
        }
    }

    /** For the service loader only. */
    public KoreanSearchTokenizerFactory() {
        throw defaultCtorException();
    }

    @Override
    public void inform(ResourceLoader loader) throws IOException {
        rules = Rules.of(read(loader, userDictionary), stopTags, read(loader, stopWords));
    }

    private List<RuleFile> read(ResourceLoader loader, @Nullable String names) throws IOException {
        List<RuleFile> files = new ArrayList<>();
        for (String name : splitFileNames(names)) {
            try (InputStream bytes = loader.openResource(name.strip());
                    Reader reader = IOUtils.getDecodingReader(bytes, StandardCharsets.UTF_8)) {
                StringWriter text = new StringWriter();
                reader.transferTo(text);
                files.add(new RuleFile(text.toString(), name));
            } catch (CharacterCodingException e) {
                throw new IOException(name + " is not UTF-8", e);
            }
        }
        return files;
    }

    @Override
    public Tokenizer create(AttributeFactory factory) {
        if (rules == null) {
            throw new IllegalStateException("inform(ResourceLoader) must read the files first");
        }
        return evidence.tokenizer(factory, rules);
    }
}
