package org.jeoul.experiments.index;

import java.io.IOException;
import java.io.StringReader;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.lucene.analysis.ko.dict.UserDictionary;
import org.jeoul.experiments.index.Analysis.WordList;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.korean.KoreanSearchAnalyzer;
import org.jspecify.annotations.Nullable;

/** The word lists of an {@link Analysis}, as text. An empty list is still a list. */
record WordLists(List<Words> all) {
    static final WordLists NONE = new WordLists(List.of());

    /** @param source what to blame for a fault in the text */
    record Words(WordList kind, String text, String source) {}

    WordLists with(WordList kind, String text, String source) {
        return new WordLists(Stream.concat(all.stream(), Stream.of(new Words(kind, text, source)))
                .toList());
    }

    /** The other lists, with these for each kind that they lack. */
    WordLists replacedBy(WordLists others) {
        Stream<Words> kept = all.stream().filter(words -> !others.kinds().contains(words.kind));
        return new WordLists(Stream.concat(kept, others.all.stream()).toList());
    }

    List<WordList> kinds() {
        return all.stream().map(Words::kind).distinct().sorted().toList();
    }

    /** Whether both have the same entries of a kind. No list of tags means the usual ones, and an empty list none. */
    boolean agreeWith(WordLists others, WordList kind) {
        return entries(kind).equals(others.entries(kind))
                && (kind != WordList.STOP_TAGS
                        || kinds().contains(kind) == others.kinds().contains(kind));
    }

    private List<String> texts(WordList kind) {
        return all.stream().filter(words -> words.kind == kind).map(Words::text).toList();
    }

    private List<String> entries(WordList kind) {
        return texts(kind).stream()
                .flatMap(String::lines)
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    KoreanSearchAnalyzer.Builder addTo(KoreanSearchAnalyzer.Builder builder) {
        for (Words words : all) {
            switch (words.kind) {
                case USER_DICTIONARY -> builder.userDictionary(words.text, words.source);
                case SYNONYMS -> builder.synonyms(words.text, words.source);
                case STOP_WORDS -> builder.stopWords(words.text, words.source);
                case STOP_TAGS -> builder.stopTags(words.text, words.source);
            }
        }
        return builder;
    }

    /** Null if there are no nouns. */
    @Nullable
    UserDictionary noriDictionary() {
        String nouns = Normalizer.normalize(String.join("\n", entries(WordList.USER_DICTIONARY)), Normalizer.Form.NFC);
        try {
            return UserDictionary.open(new StringReader(nouns));
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException(
                    String.join(", ", all.stream().map(Words::source).toList()) + ": " + e.getMessage());
        }
    }

    /** Each list has a key of its own: two of a kind may differ in format, so they cannot be joined. */
    Map<String, String> toMap() {
        Map<String, String> data = new TreeMap<>();
        for (WordList kind : kinds()) {
            List<String> texts = texts(kind);
            for (int i = 0; i < texts.size(); i++) {
                data.put(key(kind, i), texts.get(i));
            }
        }
        return data;
    }

    static WordLists fromMap(Map<String, String> data) {
        List<Words> all = new ArrayList<>();
        for (WordList kind : WordList.values()) {
            String text;
            for (int i = 0; (text = data.get(key(kind, i))) != null; i++) {
                all.add(new Words(kind, text, "the stored " + kind));
            }
        }
        return new WordLists(all);
    }

    private static String key(WordList kind, int number) {
        return "jeoul." + kind + (number == 0 ? "" : "." + (number + 1));
    }
}
