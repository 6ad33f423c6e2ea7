package org.jeoul.korean.word;

import java.util.ArrayList;
import java.util.List;
import org.jeoul.korean.dictionary.Morpheme;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.text.Chars;

/** Pairs of syllables that a word has as written, and that its main reading loses. */
final class ExtraBigrams {
    private ExtraBigrams() {}

    /**
     * The first two syllables of each run of Hangul, unless its terms begin with them anyway. Whether 보고 was read as a
     * noun or as the verb 보, the bigram 보고 is there to be found.
     */
    static List<Morpheme> heads(String text, List<Morpheme> kept) {
        List<Morpheme> heads = new ArrayList<>(1);
        for (Morpheme first : kept) {
            int start = first.start();
            if (!Chars.isHangul(text.charAt(start))
                    || (start > 0 && Character.isLetterOrDigit(text.charAt(start - 1)))) {
                continue;
            }
            int end = start + 1 < text.length() && Chars.isHangul(text.charAt(start + 1)) ? start + 2 : start + 1;
            String head = text.substring(start, end);
            boolean isCovered = first.term().startsWith(head) && Role.of(first) != Role.FUNCTION;
            if (!isCovered && (heads.isEmpty() || heads.get(heads.size() - 1).start() < start)) {
                heads.add(new Morpheme(head, first.tag(), start, end));
            }
        }
        return heads;
    }

    /**
     * The bigrams that the main reading lacks, up to the last syllable of a run that any reading keeps. With them a noun
     * is found across a wrong split, as 보유액 is in 부채보 and 유액.
     */
    static List<Morpheme> lost(String text, List<Morpheme> kept, List<Morpheme> others, List<Morpheme> heads) {
        List<Morpheme> bigrams = new ArrayList<>(0);
        boolean isWithinWords = false;
        for (int i = text.length() - 2; i >= 0; i--) {
            if (!Chars.isHangul(text.charAt(i)) || !Chars.isHangul(text.charAt(i + 1))) {
                isWithinWords = false;
                continue;
            }
            isWithinWords = isWithinWords || endsNoun(kept, i + 2) || endsNoun(others, i + 2);
            if (isWithinWords && !isKept(kept, i) && !startsAt(heads, i)) {
                bigrams.add(new Morpheme(text.substring(i, i + 2), Tag.UNKNOWN, i, i + 2));
            }
        }
        return bigrams;
    }

    private static boolean endsNoun(List<Morpheme> morphemes, int end) {
        for (int i = 0; i < morphemes.size(); i++) {
            if (morphemes.get(i).end() == end && !morphemes.get(i).tag().isPredicate()) {
                return true;
            }
        }
        return false;
    }

    private static boolean startsAt(List<Morpheme> morphemes, int start) {
        for (int i = 0; i < morphemes.size(); i++) {
            if (morphemes.get(i).start() == start) {
                return true;
            }
        }
        return false;
    }

    /** Whether the main reading gives the bigram at this place. Between two long morphemes it gives a pair instead. */
    private static boolean isKept(List<Morpheme> kept, int at) {
        for (int i = 0; i < kept.size(); i++) {
            Morpheme left = kept.get(i);
            if (left.start() <= at && at < left.end()) {
                Morpheme right = i + 1 < kept.size() ? kept.get(i + 1) : left;
                return Role.of(left) != Role.FUNCTION
                        && (at + 1 < left.end()
                                || (right.start() == at + 1
                                        && Role.of(right) != Role.FUNCTION
                                        && Math.min(left.length(), right.length()) == 1));
            }
        }
        return false;
    }
}
