package org.jeoul.experiments.matrix;

import java.io.IOException;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.util.IOSupplier;
import org.jeoul.experiments.index.Token;
import org.jeoul.korean.KoreanDictionary;
import org.jeoul.korean.KoreanSearchAnalyzer;
import org.jeoul.search.weights.TermVector;
import org.jspecify.annotations.Nullable;

/**
 * Turns the stems that a Korean analyzer indexes into dictionary forms: 먹 into 먹다, 깨끗 into 깨끗하다. Nori's
 * dictionary settles most terms. One that is both a stem and a word, as 차 is, is looked up in the document.
 */
final class ReadableWords {
    private static final Map<String, String> ENDING_OF_TAG =
            Map.of("VV", "다", "VA", "다", "VX", "다", "VCN", "다", "XR", "하다");

    private static final List<BiPredicate<String, String>> MAY_HOLD =
            List.of(String::contains, ReadableWords::holdsInitial);
    private static final int SYLLABLES_PER_INITIAL = 21 * 28;
    private static final int REMEMBERED_TERMS = 1 << 17;

    private final Analyzer analyzer;

    /** How many words on each side decide how a word is read. */
    private final int context;

    private final boolean findsStems;
    private final Map<String, Set<String>> knownEndings = new ConcurrentHashMap<>();

    ReadableWords(Analyzer analyzer) throws IOException {
        this.analyzer = analyzer;
        this.context = analyzer instanceof KoreanSearchAnalyzer ? 0 : 1;
        this.findsStems = Token.all(analyzer, "밥을 먹었다. 날씨가 맑다.").stream()
                .anyMatch(token -> !ending(token.tag()).isEmpty());
    }

    /** Returns a word for each of a document's terms. Its text is fetched only if a term needs it. */
    List<String> of(List<TermVector.Entry> terms, IOSupplier<String> text) throws IOException {
        Map<String, String> endings = new HashMap<>();
        Map<String, Integer> ambiguous = new HashMap<>();
        for (TermVector.Entry entry : terms) {
            Set<String> possible = findsStems ? possibleEndings(entry.term()) : Set.of();
            if (possible.size() > 1) {
                ambiguous.put(entry.term(), entry.count());
            } else {
                possible.forEach(ending -> endings.put(entry.term(), ending));
            }
        }
        if (!ambiguous.isEmpty()) {
            uses(text.get(), ambiguous).forEach((term, uses) -> endings.put(term, commonest(uses)));
        }
        return terms.stream()
                .map(entry -> entry.term() + endings.getOrDefault(entry.term(), ""))
                .toList();
    }

    /**
     * Analysis is slow, so it starts with the words that spell a term out. If those leave the majority open, it goes on
     * to the words that may hold the term contracted, as 했다 holds 하, and only then to the whole text.
     */
    private Map<String, List<String>> uses(String text, Map<String, Integer> counts) throws IOException {
        String[] words = text.split(" ", -1);
        for (BiPredicate<String, String> mayHold : MAY_HOLD) {
            Map<String, List<String>> uses = endingsIn(excerpt(words, counts.keySet(), mayHold), counts.keySet());
            if (counts.entrySet().stream().allMatch(count -> isSettled(uses.get(count.getKey()), count.getValue()))) {
                return uses;
            }
        }
        return endingsIn(text, counts.keySet());
    }

    private static boolean isSettled(@Nullable List<String> endings, int count) {
        return endings != null
                && (endings.size() >= count || 2 * Collections.frequency(endings, commonest(endings)) > count);
    }

    /** Inflection may change a stem's last syllable, but keeps its first consonant. */
    private static boolean holdsInitial(String word, String term) {
        int initial = Math.floorDiv(term.charAt(0) - '가', SYLLABLES_PER_INITIAL);
        return term.length() > 2
                ? word.indexOf(term.charAt(0)) >= 0
                : word.chars().anyMatch(c -> Math.floorDiv(c - '가', SYLLABLES_PER_INITIAL) == initial);
    }

    /** The words that may hold one of the terms, with their neighbours if the analysis depends on those. */
    private String excerpt(String[] words, Set<String> terms, BiPredicate<String, String> mayHold) {
        BitSet wanted = new BitSet();
        for (String term : terms) {
            for (int i = 0; i < words.length; i++) {
                if (mayHold.test(words[i], term)) {
                    wanted.set(Math.max(0, i - context), Math.min(words.length, i + context + 1));
                }
            }
        }
        return wanted.stream().mapToObj(i -> words[i]).collect(Collectors.joining(" "));
    }

    private Map<String, List<String>> endingsIn(String text, Set<String> terms) throws IOException {
        return Token.all(analyzer, text).stream()
                .filter(token -> terms.contains(token.term()))
                .collect(Collectors.groupingBy(
                        Token::term, Collectors.mapping(token -> ending(token.tag()), Collectors.toList())));
    }

    private static String commonest(List<String> endings) {
        return endings.stream()
                .distinct()
                .max(Comparator.comparingInt(ending -> Collections.frequency(endings, ending)))
                .orElseThrow();
    }

    private Set<String> possibleEndings(String term) {
        Set<String> endings = knownEndings.get(term);
        if (endings == null) {
            endings = KoreanDictionary.tags(term).stream()
                    .map(ReadableWords::ending)
                    .collect(Collectors.toUnmodifiableSet());
            if (knownEndings.size() >= REMEMBERED_TERMS) {
                knownEndings.clear();
            }
            knownEndings.put(term, endings);
        }
        return endings;
    }

    private static String ending(String tag) {
        return ENDING_OF_TAG.getOrDefault(tag, "");
    }
}
