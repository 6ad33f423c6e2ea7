package org.jeoul.experiments.index;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jeoul.experiments.index.Analysis.WordList;
import org.jeoul.experiments.io.BadInputException;

/** The analyzers that have a name, with the options that each takes. */
enum AnalyzerType {
    KOREAN("morphemes"),
    NORI("morphemes"),
    ENGLISH("stems"),
    STANDARD("words"),
    CJK("bigrams"),
    WHITESPACE("words"),
    SKLEARN("words"),
    TOKENS("given tokens");

    /** An option other than a word list. Its value matches a pattern, which {@code allowed} puts into words. */
    record Setting(String key, String fallback, String pattern, String allowed) {
        static final Setting EVIDENCE = new Setting("evidence", "auto", "auto|true|false", "auto, true or false");
        static final Setting DECOMPOUND =
                new Setting("decompound", "discard", "discard|mixed|none", "discard, mixed or none");
        static final Setting NGRAM_RANGE =
                new Setting("ngram_range", "1-1", "\\d{1,3}-\\d{1,3}", "a range such as 1-2");
        static final Setting COLUMN = new Setting("column", "tokens", ".+", "the name of a column");
    }

    /** What the terms are, for a table. */
    final String terms;

    AnalyzerType(String terms) {
        this.terms = terms;
    }

    static List<String> names() {
        return Arrays.stream(values()).map(AnalyzerType::toString).toList();
    }

    /** The analyzer that {@code name[:key=value,...]} names. */
    static AnalyzerType of(String text) {
        String name = text.split(":", 2)[0].strip();
        if (!names().contains(name)) {
            throw new BadInputException("unknown analyzer " + BadInputException.quote(name) + "; choose from "
                    + String.join(", ", names()));
        }
        return values()[names().indexOf(name)];
    }

    List<Setting> settings() {
        return switch (this) {
            case KOREAN -> List.of(Setting.EVIDENCE);
            case NORI -> List.of(Setting.DECOMPOUND);
            case SKLEARN -> List.of(Setting.NGRAM_RANGE);
            case TOKENS -> List.of(Setting.COLUMN);
            default -> List.of();
        };
    }

    List<WordList> wordLists() {
        return switch (this) {
            case KOREAN -> List.of(WordList.values());
            case NORI -> List.of(WordList.USER_DICTIONARY);
            default -> List.of();
        };
    }

    /** Reads and checks the options of {@code name[:key=value,...]}. */
    Map<String, String> options(String text) {
        String given = text.contains(":") ? text.substring(text.indexOf(':') + 1) : "";
        Map<String, String> options = new TreeMap<>();
        for (String option : given.isBlank() ? new String[0] : given.split(",", -1)) {
            String[] keyAndValue = option.split("=", 2);
            if (keyAndValue.length != 2) {
                throw error("the option " + BadInputException.quote(option) + " must be key=value");
            }
            String key = keyAndValue[0].strip().toLowerCase(Locale.ROOT).replace('-', '_');
            if (options.put(key, check(key, keyAndValue[1].strip())) != null) {
                throw error(key + " is given twice");
            }
        }
        return options;
    }

    private String check(String key, String value) {
        List<String> keys = Stream.concat(
                        settings().stream().map(Setting::key),
                        wordLists().stream().map(WordList::option))
                .toList();
        if (!keys.contains(key)) {
            throw error("unknown option " + BadInputException.quote(key)
                    + (keys.isEmpty() ? "; it takes none" : "; choose from " + String.join(", ", keys)));
        }
        for (Setting setting : settings()) {
            if (setting.key.equals(key) && !value.matches(setting.pattern)) {
                throw error(key + " must be " + setting.allowed + ", not " + BadInputException.quote(value));
            }
        }
        return value;
    }

    private BadInputException error(String cause) {
        return new BadInputException("analyzer " + this + ": " + cause);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
