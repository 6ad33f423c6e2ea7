package org.jeoul.korean;

import java.io.IOException;
import java.util.List;

/** Splits a folded word into morphemes: syllables by Nori's model, numbers and other scripts by their shape. */
final class Segmenter {
    private final UserDictionary userDictionary;
    private final Lattice lattice = new Lattice();

    Segmenter(UserDictionary userDictionary) {
        this.userDictionary = userDictionary;
    }

    Readings split(String word) throws IOException {
        char[] text = word.toCharArray();
        Readings readings = new Readings();
        List<Morpheme> morphemes = readings.main();
        int context = NoriModel.AFTER_SPACE;
        for (int start = 0, end; start < text.length; start = end) {
            end = userDictionary.mixedEntryEnd(text, start);
            if (end > start) {
                userDictionary.expand(text, start, end, morphemes);
                context = NoriModel.afterNoun(text[end - 1]);
            } else if (Chars.isSyllable(text[start])) {
                end = syllablesEnd(text, start);
                splitSyllables(text, start, end, context, readings);
                context = NoriModel.AFTER_SPACE;
            } else if (Chars.isDigit(text[start])) {
                end = Numbers.end(text, start);
                morphemes.add(new Morpheme(word.substring(start, end).replace(",", ""), Tag.SN, start, end));
                context = NoriModel.AFTER_NUMBER;
            } else if (Chars.isForeign(word.codePointAt(start))) {
                end = foreignEnd(word, start);
                morphemes.add(new Morpheme(word.substring(start, end), Tag.SL, start, end));
                context = NoriModel.AFTER_FOREIGN;
            } else {
                end = start + 1;
                context = Punctuation.takesParticle(text[start]) ? NoriModel.AFTER_FOREIGN : NoriModel.AFTER_SPACE;
            }
        }
        return readings;
    }

    private void splitSyllables(char[] text, int start, int end, int context, Readings readings) throws IOException {
        if (userDictionary.contains(text, start, end)) {
            userDictionary.expand(text, start, end, readings.main());
            return;
        }
        lattice.build(text, start, end, context, userDictionary);
        if (lattice.hasUserEntry()) {
            List<Morpheme> withEntries = lattice.cheapest();
            lattice.build(text, start, end, context, UserDictionary.EMPTY);
            if (lattice.cheapest().stream().noneMatch(plain -> isTornApart(plain, withEntries))) {
                lattice.build(text, start, end, context, userDictionary);
            }
        }
        if (context == NoriModel.AFTER_SPACE) {
            Ambiguity.resolve(lattice, readings);
        } else {
            readings.main().addAll(lattice.cheapest());
        }
    }

    /** Whether an entry takes part of this noun and strands one syllable of it, as 전세 does to the 세계 of 전세계. */
    private static boolean isTornApart(Morpheme noun, List<Morpheme> path) {
        for (int i = 0; noun.tag() == Tag.NNG && i + 1 < path.size(); i++) {
            Morpheme left = path.get(i);
            Morpheme right = path.get(i + 1);
            boolean strandsLast = left.start() < noun.start() && right.end() == noun.end() && isStray(right);
            boolean strandsFirst = right.end() > noun.end() && left.start() == noun.start() && isStray(left);
            if (noun.start() < left.end() && left.end() < noun.end() && (strandsLast || strandsFirst)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isStray(Morpheme morpheme) {
        return morpheme.end() - morpheme.start() == 1 && !morpheme.tag().isGrammar();
    }

    private int syllablesEnd(char[] text, int start) {
        int end = start + 1;
        while (end < text.length && Chars.isSyllable(text[end]) && userDictionary.mixedEntryEnd(text, end) == end) {
            end++;
        }
        return end;
    }

    private static int foreignEnd(String word, int start) {
        int end = start;
        while (end < word.length()) {
            int c = word.codePointAt(end);
            if (!Chars.isForeign(c) && !Chars.isMark(c)) {
                break;
            }
            end += Character.charCount(c);
        }
        return end;
    }
}
