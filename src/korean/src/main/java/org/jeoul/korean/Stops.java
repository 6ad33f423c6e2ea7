package org.jeoul.korean;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Decides which morphemes are left out, by their tag or as a user's stop word. */
final class Stops {
    private final Set<Tag> tags = EnumSet.noneOf(Tag.class);
    private final Set<String> words = new HashSet<>();
    private int longestWord;

    /** Without a file of tags, grammar is dropped and all else is kept. */
    Stops(List<RuleFile> tagFiles, List<RuleFile> wordFiles) {
        if (tagFiles.isEmpty()) {
            Arrays.stream(Tag.values()).filter(Tag::isGrammar).forEach(tags::add);
        }
        tagFiles.forEach(file -> file.forEachRule(rule -> items(rule).forEach(name -> tags.addAll(Tag.named(name)))));
        wordFiles.forEach(file -> file.forEachRule(rule -> items(rule).forEach(this::addWord)));
    }

    private static List<String> items(String rule) {
        return Arrays.stream(rule.split("[ ,]+"))
                .filter(item -> !item.isEmpty())
                .toList();
    }

    private void addWord(String word) {
        String folded = Folded.of(word).text();
        words.add(folded);
        longestWord = Math.max(longestWord, folded.length());
    }

    List<Morpheme> keep(String word, List<Morpheme> morphemes) {
        List<Morpheme> kept = new ArrayList<>(morphemes.size());
        int stoppedUntil = 0;
        for (int i = 0; i < morphemes.size(); i++) {
            Morpheme morpheme = morphemes.get(i);
            if (!words.isEmpty()) {
                stoppedUntil = Math.max(stoppedUntil, stopWordEnd(word, morphemes, i));
            }
            // Grammar cannot begin a word: such a piece is the start of a name that the dictionary lacks.
            boolean misTagged = i == 0
                    && morpheme.tag().isGrammar()
                    && (morpheme.start() == 0 || !Punctuation.takesParticle(word.charAt(morpheme.start() - 1)));
            if (morpheme.end() > stoppedUntil && (misTagged || !tags.contains(morpheme.tag()))) {
                kept.add(morpheme);
            }
        }
        return kept;
    }

    boolean isStopped(Morpheme morpheme) {
        return tags.contains(morpheme.tag()) || isStopWord(morpheme);
    }

    private boolean isStopWord(Morpheme morpheme) {
        return words.contains(morpheme.term())
                || (morpheme.tag().isPredicate() && words.contains(morpheme.term() + "다"));
    }

    /** A stop word is a term, a verb in its dictionary form, or whole morphemes as they are written. */
    private int stopWordEnd(String word, List<Morpheme> morphemes, int index) {
        Morpheme first = morphemes.get(index);
        int end = isStopWord(first) ? first.end() : 0;
        for (int i = index; i < morphemes.size() && morphemes.get(i).end() - first.start() <= longestWord; i++) {
            if (words.contains(word.substring(first.start(), morphemes.get(i).end()))) {
                end = morphemes.get(i).end();
            }
        }
        return end;
    }
}
