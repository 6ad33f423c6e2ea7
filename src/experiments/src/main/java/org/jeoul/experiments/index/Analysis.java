package org.jeoul.experiments.index;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.cjk.CJKAnalyzer;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.ko.KoreanAnalyzer;
import org.apache.lucene.analysis.ko.KoreanPartOfSpeechStopFilter;
import org.apache.lucene.analysis.ko.KoreanTokenizer.DecompoundMode;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.index.IndexWriter;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.index.AnalyzerType.Setting;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.TextFile;
import org.jeoul.korean.Evidence;
import org.jeoul.korean.KoreanDictionary;
import org.jeoul.korean.KoreanSearchAnalyzer;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.SklearnAnalyzer;
import org.jspecify.annotations.Nullable;

/**
 * How text becomes terms: an analyzer, its options and its word lists. Like a model it is written as {@code
 * name[:key=value,...]}. An index keeps the analysis that built it.
 */
public final class Analysis {
    public static final String DEFAULT_NAME = "korean";
    public static final List<String> NAMES = AnalyzerType.names();

    private static final String NAME_KEY = "jeoul.analyzer";

    /** The kinds of word list. {@code korean} takes them all, and {@code nori} a user dictionary. */
    public enum WordList {
        USER_DICTIONARY,
        SYNONYMS,
        STOP_WORDS,
        STOP_TAGS;

        String option() {
            return name().toLowerCase(Locale.ROOT);
        }

        String inWords() {
            return option().replace('_', ' ');
        }

        @Override
        public String toString() {
            return option().replace('_', '-');
        }
    }

    private final AnalyzerType type;
    /** As they were given. That of a word list only names it: its words are in {@link #lists}. */
    private final Map<String, String> options;

    private final WordLists lists;
    private final List<String> warnings = new ArrayList<>();
    private @Nullable Analyzer analyzer;

    private Analysis(AnalyzerType type, Map<String, String> options, WordLists lists) {
        this.type = type;
        this.options = new TreeMap<>(options);
        this.lists = lists;
    }

    /** One of {@link #NAMES} with any options, such as {@code nori:decompound=mixed,user_dictionary=words.txt}. */
    public static Analysis named(String text) {
        try {
            return named(text, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The same, reading the word lists that the text names in this encoding or, if it is null, in the detected one. */
    public static Analysis named(String text, @Nullable Charset encoding) throws IOException {
        Analysis analysis = parse(text, WordLists.NONE);
        for (WordList kind : WordList.values()) {
            String value = analysis.options.get(kind.option());
            if (value != null && kind == WordList.STOP_TAGS) {
                analysis = analysis.with(kind, value.replace('+', ','), kind.option());
            } else if (value != null) {
                Path file = BadInputException.onIllegalArgument(() -> Path.of(value));
                analysis = analysis.with(kind, file, encoding);
                analysis.options.put(kind.option(), String.valueOf(file.getFileName()));
            }
        }
        return analysis;
    }

    private static Analysis parse(String text, WordLists lists) {
        AnalyzerType type = AnalyzerType.of(text);
        return new Analysis(type, type.options(text), lists);
    }

    /** A copy with one more word list. */
    public Analysis with(WordList kind, Path file, @Nullable Charset encoding) throws IOException {
        return with(kind, TextFile.readString(file, encoding), file.toString());
    }

    /** A copy with one more word list, whose faults are blamed on {@code source}. */
    public Analysis with(WordList kind, String text, String source) {
        if (!type.wordLists().contains(kind)) {
            throw new BadInputException("a " + kind + " list needs the korean analyzer, not " + type);
        }
        return new Analysis(type, options, lists.with(kind, text, source));
    }

    /** The analyzer with its options. */
    public String name() {
        StringJoiner text = new StringJoiner(",", type + ":", "").setEmptyValue(type.toString());
        options.forEach((key, value) -> text.add(key + "=" + value));
        return text.toString();
    }

    /** Whether the analyzer is {@code korean}, whatever its options. */
    public boolean isKorean() {
        return type == AnalyzerType.KOREAN;
    }

    private String value(Setting setting) {
        return options.getOrDefault(setting.key(), setting.fallback());
    }

    /** The analyzer, shared by all callers. For {@code korean} it gives the morphemes alone. */
    public synchronized Analyzer analyzer() {
        if (analyzer == null) {
            analyzer = BadInputException.onIllegalArgument(this::create);
        }
        return analyzer;
    }

    /** What ranks when no model is named: plain {@code bm25}, or for {@code korean} the form that suits its evidence. */
    public Model defaultModel() {
        return Models.parse(isKorean() ? KoreanSearchAnalyzer.MODEL : "bm25");
    }

    /** Names the dictionary that the tokens depend on, if any. */
    String fingerprint() {
        return isKorean() || type == AnalyzerType.NORI ? KoreanDictionary.fingerprint() : "";
    }

    /** What is odd in the word lists, each as {@code source:line: cause}. */
    public synchronized List<String> warnings() {
        if (!lists.all().isEmpty()) {
            analyzer();
        }
        return List.copyOf(warnings);
    }

    /** The kinds of evidence that an index holds: the words, and for {@code korean} their characters too. */
    public List<Evidence> evidence() {
        return hasEvidence() ? Evidence.SEARCHED : List.of(Evidence.MORPHEMES);
    }

    boolean hasEvidence() {
        return isKorean() && !value(Setting.EVIDENCE).equals("false");
    }

    /** Unless asked for, characters count only under {@code bm25}: the other models reproduce a formula or a peer. */
    boolean ranksOnEvidence(Model model) {
        return hasEvidence()
                && (value(Setting.EVIDENCE).equals("true") || model.name().equals("bm25"));
    }

    /** Says in a few words what a model ranks on under this analysis, such as "morphemes + characters, synonyms". */
    public String rankedOn(Model model) {
        StringJoiner text = new StringJoiner(", ").add(type.terms + (ranksOnEvidence(model) ? " + characters" : ""));
        lists.kinds().forEach(kind -> text.add(kind.inWords()));
        return text.toString();
    }

    /** How to read queries for this analysis: from its column of tokens, if it has one. */
    public ReadOptions reading(ReadOptions options) {
        return type == AnalyzerType.TOKENS ? options.withTokenColumn(value(Setting.COLUMN)) : options;
    }

    /** The same for documents. */
    Corpus source(Corpus corpus) {
        return type == AnalyzerType.TOKENS ? corpus.tokensFrom(value(Setting.COLUMN)) : corpus;
    }

    /** The analyzer for one kind of {@link #evidence}. */
    public Analyzer analyzer(Evidence evidence) {
        return analyzer() instanceof KoreanSearchAnalyzer korean ? korean.analyzer(evidence) : analyzer();
    }

    private Analyzer create() {
        return switch (type) {
            case KOREAN ->
                lists.addTo(KoreanSearchAnalyzer.builder().warnings(warnings::add))
                        .build();
            case NORI ->
                new KoreanAnalyzer(
                        lists.noriDictionary(),
                        DecompoundMode.valueOf(value(Setting.DECOMPOUND).toUpperCase(Locale.ROOT)),
                        KoreanPartOfSpeechStopFilter.DEFAULT_STOP_TAGS,
                        false);
            case ENGLISH -> new EnglishAnalyzer();
            case STANDARD -> new StandardAnalyzer();
            case CJK -> new CJKAnalyzer();
            case WHITESPACE -> new WhitespaceAnalyzer();
            case TOKENS -> new WhitespaceAnalyzer(IndexWriter.MAX_TERM_LENGTH); // so that it cuts no token
            case SKLEARN -> {
                String[] range = value(Setting.NGRAM_RANGE).split("-", 2);
                yield new SklearnAnalyzer(Integer.parseInt(range[0]), Integer.parseInt(range[1]));
            }
        };
    }

    /**
     * This analysis of an index, with what is asked for in place of its own where only queries see that: the synonyms,
     * and whether the evidence that it holds counts. Refuses other settings that differ. Word lists that are not asked
     * for are the index's.
     */
    Analysis adopt(Analysis asked, Path index) {
        String advice = "; leave that out, or reindex";
        boolean sameTerms = asked.type == type
                && (hasEvidence() || !asked.hasEvidence() || !asked.options.containsKey(Setting.EVIDENCE.key()))
                && type.settings().stream()
                        .allMatch(setting -> setting.equals(Setting.EVIDENCE)
                                || value(setting).equals(asked.value(setting)));
        if (!sameTerms) {
            throw new BadInputException(index, "was built with the " + this + " analyzer, not " + asked + advice);
        }
        Analysis adopted = changedTo(asked);
        for (WordList kind : WordList.values()) {
            if (kind != WordList.SYNONYMS && !adopted.lists.agreeWith(lists, kind)) {
                String built = lists.kinds().contains(kind) ? "with another " : "without a ";
                throw new BadInputException(index, "was built " + built + kind + " list" + advice);
            }
        }
        return adopted;
    }

    /** The asked analysis. If the analyzer is the same, the word lists and evidence that it says nothing of are these. */
    Analysis changedTo(Analysis asked) {
        if (!asked.reading(ReadOptions.DEFAULT).equals(reading(ReadOptions.DEFAULT))) {
            throw new BadInputException("an index of your own tokens holds them in place of the text, so " + this
                    + " cannot become " + asked + "; index the corpus into a new folder");
        }
        if (asked.type != type) {
            return asked;
        }
        Map<String, String> merged = new HashMap<>(options);
        type.settings().stream()
                .filter(setting -> !setting.equals(Setting.EVIDENCE))
                .forEach(setting -> merged.remove(setting.key()));
        asked.lists.kinds().forEach(kind -> merged.remove(kind.option()));
        merged.putAll(asked.options);
        return new Analysis(type, merged, lists.replacedBy(asked.lists));
    }

    /** The name and the word lists themselves, to keep with an index or a result. */
    public Map<String, String> toMap() {
        Map<String, String> data = lists.toMap();
        data.put(NAME_KEY, name());
        return data;
    }

    /** The reverse of {@link #toMap}. It reads no file. */
    public static Analysis fromMap(Map<String, String> data) {
        return parse(data.getOrDefault(NAME_KEY, ""), WordLists.fromMap(data));
    }

    @Override
    public String toString() {
        return name();
    }
}
