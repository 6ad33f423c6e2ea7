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
import java.util.stream.Collectors;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.util.IOSupplier;
import org.jeoul.experiments.index.Token;
import org.jeoul.korean.KoreanDictionary;
import org.jeoul.search.weights.TermVector;

/**
 * Turns the stems that a Korean analyzer indexes into dictionary forms: 먹 into 먹다, 깨끗 into 깨끗하다. Nori's
 * dictionary settles most terms. One that is both a stem and a word, as 차 is, is looked up in the document.
 */
final class ReadableWords {
    private static final Map<String, String> ENDING_OF_TAG =
            Map.of("VV", "다", "VA", "다", "VX", "다", "VCN", "다", "XR", "하다");

    private final Analyzer analyzer;
    private final boolean findsStems;
    /** Holds only terms that are in Nori's dictionary, which bounds it. */
    private final Map<String, Set<String>> knownEndings = new ConcurrentHashMap<>();

    ReadableWords(Analyzer analyzer) throws IOException {
        this.analyzer = analyzer;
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

    /** Analysis is slow, so the words that spell out a term come first; the rest only if an occurrence is missing. */
    private Map<String, List<String>> uses(String text, Map<String, Integer> counts) throws IOException {
        Map<String, List<String>> uses = endingsIn(excerpt(text, counts.keySet()), counts.keySet());
        boolean complete = counts.entrySet().stream()
                .allMatch(count -> uses.getOrDefault(count.getKey(), List.of()).size() == count.getValue());
        return complete ? uses : endingsIn(text, counts.keySet());
    }

    /** The words that hold one of the terms, each with its neighbours, on which its analysis depends. */
    private static String excerpt(String text, Set<String> terms) {
        String[] words = text.split(" ", -1);
        BitSet wanted = new BitSet();
        for (int i = 0; i < words.length; i++) {
            for (String term : terms) {
                if (words[i].contains(term)) {
                    wanted.set(Math.max(0, i - 1), Math.min(words.length, i + 2));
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
                    .collect(Collectors.toSet());
            if (!endings.isEmpty()) {
                knownEndings.put(term, endings);
            }
        }
        return endings;
    }

    private static String ending(String tag) {
        return ENDING_OF_TAG.getOrDefault(tag, "");
    }
}
