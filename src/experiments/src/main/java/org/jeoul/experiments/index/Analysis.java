package org.jeoul.experiments.index;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.cjk.CJKAnalyzer;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.ko.KoreanAnalyzer;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.TextFile;
import org.jeoul.korean.Evidence;
import org.jeoul.korean.KoreanDictionary;
import org.jeoul.korean.KoreanSearchAnalyzer;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.SklearnAnalyzer;
import org.jspecify.annotations.Nullable;

/** How text becomes terms: a named analyzer and its word lists. An index keeps the analysis that built it. */
public final class Analysis {
    public static final String DEFAULT_NAME = "korean";
    public static final List<String> NAMES =
            List.of(DEFAULT_NAME, "nori", "english", "standard", "cjk", "whitespace", "sklearn");

    private static final String KOREAN_MODEL = "bm25:k1=0.7,b=0.6,k1_long=1.2,b_long=1";
    private static final Pattern NGRAMS = Pattern.compile("sklearn:ngram_range=(\\d{1,3})-(\\d{1,3})");
    private static final String NAME_KEY = "jeoul.analyzer";

    /** The kinds of word list that the {@code korean} analyzer takes. */
    public enum WordList {
        USER_DICTIONARY,
        SYNONYMS,
        STOP_WORDS,
        STOP_TAGS;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    private record Words(WordList kind, String text, String source) {}

    private final String name;
    private final List<Words> lists;
    private final List<String> warnings = new ArrayList<>();
    private @Nullable Analyzer analyzer;

    private Analysis(String name, List<Words> lists) {
        this.name = name;
        this.lists = List.copyOf(lists);
    }

    /** One of {@link #NAMES}, or {@code sklearn:ngram_range=1-2}. */
    public static Analysis named(String name) {
        if (!NAMES.contains(name) && !NGRAMS.matcher(name).matches()) {
            throw new IllegalArgumentException("unknown analyzer " + BadInputException.quote(name) + "; choose from "
                    + String.join(", ", NAMES) + ", or sklearn:ngram_range=1-2");
        }
        return new Analysis(name, List.of());
    }

    /** A copy with one more word list. */
    public Analysis with(WordList kind, Path file, @Nullable Charset encoding) throws IOException {
        return with(kind, TextFile.readString(file, encoding), file.toString());
    }

    /** A copy with one more word list, whose faults are blamed on {@code source}. */
    public Analysis with(WordList kind, String text, String source) {
        if (!name.equals(DEFAULT_NAME)) {
            throw new IllegalArgumentException("--" + kind + " needs the korean analyzer, not " + name);
        }
        List<Words> more = new ArrayList<>(lists);
        more.add(new Words(kind, text, source));
        return new Analysis(name, more);
    }

    public String name() {
        return name;
    }

    /** The analyzer, shared by all callers. For {@code korean} it gives the morphemes alone. */
    public synchronized Analyzer analyzer() {
        if (analyzer == null) {
            analyzer = create();
        }
        return analyzer;
    }

    /** What ranks when no model is named: plain {@code bm25}, or for {@code korean} the form that suits its evidence. */
    public Model defaultModel() {
        return Models.parse(name.equals(DEFAULT_NAME) ? KOREAN_MODEL : "bm25");
    }

    /** Names the dictionary that the tokens depend on, if any. */
    String fingerprint() {
        return name.equals(DEFAULT_NAME) || name.equals("nori") ? KoreanDictionary.fingerprint() : "";
    }

    /** What is odd in the word lists, each as {@code source:line: cause}. */
    public synchronized List<String> warnings() {
        analyzer();
        return List.copyOf(warnings);
    }

    /** The kinds of evidence that an index holds: the words, and for {@code korean} their characters too. */
    public List<Evidence> evidence() {
        return name.equals(DEFAULT_NAME) ? Evidence.SEARCHED : List.of(Evidence.MORPHEMES);
    }

    /** The analyzer for one kind of {@link #evidence}. */
    public Analyzer analyzer(Evidence evidence) {
        return analyzer() instanceof KoreanSearchAnalyzer korean ? korean.analyzer(evidence) : analyzer();
    }

    private Analyzer create() {
        Matcher ngrams = NGRAMS.matcher(name);
        if (ngrams.matches()) {
            return new SklearnAnalyzer(Integer.parseInt(ngrams.group(1)), Integer.parseInt(ngrams.group(2)));
        }
        return switch (name) {
            case "nori" -> new KoreanAnalyzer();
            case "english" -> new EnglishAnalyzer();
            case "standard" -> new StandardAnalyzer();
            case "cjk" -> new CJKAnalyzer();
            case "whitespace" -> new WhitespaceAnalyzer();
            case "sklearn" -> new SklearnAnalyzer();
            default -> createKorean();
        };
    }

    private Analyzer createKorean() {
        KoreanSearchAnalyzer.Builder builder = KoreanSearchAnalyzer.builder().warnings(warnings::add);
        for (Words words : lists) {
            switch (words.kind()) {
                case USER_DICTIONARY -> builder.userDictionary(words.text(), words.source());
                case SYNONYMS -> builder.synonyms(words.text(), words.source());
                case STOP_WORDS -> builder.stopWords(words.text(), words.source());
                case STOP_TAGS -> builder.stopTags(words.text(), words.source());
            }
        }
        return builder.build();
    }

    /**
     * This analysis of an index, with any synonyms that are asked for in place of its own, since only queries see those.
     * Refuses other settings that differ. Word lists that are not asked for are the index's.
     */
    Analysis adopt(Analysis asked, Path index) {
        String advice = "; leave that option out, or change the index with jeoul reindex";
        if (!asked.name.equals(name)) {
            throw new BadInputException(index, "was built with the " + name + " analyzer, not " + asked.name + advice);
        }
        for (WordList kind : WordList.values()) {
            if (kind != WordList.SYNONYMS
                    && !asked.entries(kind).isEmpty()
                    && !asked.entries(kind).equals(entries(kind))) {
                String built = entries(kind).isEmpty() ? "without a" : "with another";
                throw new BadInputException(index, "was built " + built + " --" + kind + " list" + advice);
            }
        }
        return changedTo(asked);
    }

    /** The asked analysis, with this one's word lists of the kinds that it does not have. */
    Analysis changedTo(Analysis asked) {
        Stream<Words> kept = lists.stream()
                .filter(own ->
                        asked.name.equals(name) && asked.lists.stream().noneMatch(words -> words.kind() == own.kind()));
        return new Analysis(
                asked.name, Stream.concat(kept, asked.lists.stream()).toList());
    }

    private List<String> entries(WordList kind) {
        return lists.stream()
                .filter(words -> words.kind() == kind)
                .flatMap(words -> words.text().lines())
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /** The name and the word lists themselves, to keep with an index or a result. */
    public Map<String, String> toMap() {
        Map<String, String> data = new HashMap<>(Map.of(NAME_KEY, name));
        for (WordList kind : WordList.values()) {
            if (!entries(kind).isEmpty()) {
                data.put(key(kind), String.join("\n", entries(kind)));
            }
        }
        return data;
    }

    /** The reverse of {@link #toMap}. */
    public static Analysis fromMap(Map<String, String> data) {
        Analysis analysis = named(data.getOrDefault(NAME_KEY, ""));
        for (WordList kind : WordList.values()) {
            String text = data.get(key(kind));
            analysis = text == null ? analysis : analysis.with(kind, text, "the stored " + kind);
        }
        return analysis;
    }

    private static String key(WordList kind) {
        return "jeoul." + kind;
    }

    @Override
    public String toString() {
        return name;
    }
}
