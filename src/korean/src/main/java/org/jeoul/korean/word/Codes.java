package org.jeoul.korean.word;

import java.util.ArrayList;
import java.util.List;
import org.jeoul.korean.dictionary.Morpheme;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.text.Chars;

/** Finds the codes in a word: things like ORA-00942, C++ and 제3조의2, whose parts say little alone. */
final class Codes {
    private static final int LONGEST_HANGUL_LINK = 2;

    private Codes() {}

    /** Adds a morpheme for each name that ends in signs, such as C++ or S24+, after the name's own parts. */
    static void addSignedNames(String word, List<Morpheme> morphemes) {
        for (int i = 0; i < morphemes.size(); i++) {
            Morpheme last = morphemes.get(i);
            int end = last.end();
            while (end < word.length() && (word.charAt(end) == '+' || word.charAt(end) == '#')) {
                end++;
            }
            if (end > last.end() && isPart(last) && !isOperator(word, last.end(), end)) {
                morphemes.add(++i, new Morpheme(word.substring(last.start(), end), Tag.SY, last.start(), end));
            }
        }
    }

    /** The + of a+b and 1+1, unlike that of C++11. */
    private static boolean isOperator(String word, int start, int end) {
        return end - start == 1
                && end < word.length()
                && (Chars.isDigit(word.charAt(end)) || Chars.isForeign(word.charAt(end)));
    }

    static List<Morpheme> find(String word, List<Morpheme> morphemes) {
        List<Morpheme> codes = new ArrayList<>(0);
        for (int i = 0; i < morphemes.size(); i++) {
            Morpheme first = morphemes.get(i);
            if (first.tag() == Tag.SY && !Chars.isEmoji(first.term().codePointAt(0))) {
                codes.add(first);
            } else if (isPart(first)) {
                // SM-S928N is a code, and so is its S928N.
                int joined =
                        i > 0 && isJoined(word, morphemes.get(i - 1), first) ? i : lastJoined(word, morphemes, i, true);
                int gapless = i > 0 && touches(morphemes.get(i - 1), first) ? i : lastJoined(word, morphemes, i, false);
                if (joined > gapless) {
                    codes.add(spell(word, morphemes.subList(i, joined + 1)));
                }
                if (gapless > i) {
                    codes.add(spell(word, morphemes.subList(i, gapless + 1)));
                }
                addLinkedNumbers(word, morphemes, i, codes);
            }
        }
        return codes;
    }

    private static int lastJoined(String word, List<Morpheme> morphemes, int first, boolean acrossConnectors) {
        int last = first;
        while (last + 1 < morphemes.size()
                && (acrossConnectors
                        ? isJoined(word, morphemes.get(last), morphemes.get(last + 1))
                        : touches(morphemes.get(last), morphemes.get(last + 1)))) {
            last++;
        }
        return last;
    }

    private static boolean isPart(Morpheme morpheme) {
        return morpheme.tag() == Tag.SL || morpheme.tag() == Tag.SN;
    }

    private static boolean touches(Morpheme left, Morpheme right) {
        return isPart(left) && isPart(right) && left.end() == right.start();
    }

    private static boolean isJoined(String word, Morpheme left, Morpheme right) {
        if (!isPart(left) || !isPart(right) || right.start() - left.end() != 1) {
            return touches(left, right);
        }
        char connector = word.charAt(left.end());
        return "_.&".indexOf(connector) >= 0
                || isDash(connector)
                || (left.tag() == Tag.SN && right.tag() == Tag.SN && "/:+".indexOf(connector) >= 0);
    }

    private static boolean isDash(char c) {
        return Character.getType(c) == Character.DASH_PUNCTUATION || c == '−';
    }

    /** Leaves out connectors, which people type in many ways, except between numbers: 1-23 is not 12-3. */
    private static Morpheme spell(String word, List<Morpheme> parts) {
        StringBuilder code = new StringBuilder();
        for (int i = 0; i < parts.size(); i++) {
            Morpheme part = parts.get(i);
            if (i > 0 && part.tag() == Tag.SN && parts.get(i - 1).tag() == Tag.SN) {
                char connector = touches(parts.get(i - 1), part) ? '-' : word.charAt(part.start() - 1);
                code.append(isDash(connector) ? '-' : connector);
            }
            code.append(part.term());
        }
        return new Morpheme(
                code.toString(),
                Tag.SY,
                parts.get(0).start(),
                parts.get(parts.size() - 1).end());
    }

    /** Two numbers linked by a syllable or two: articles of law, case numbers, number plates. */
    private static void addLinkedNumbers(String word, List<Morpheme> morphemes, int index, List<Morpheme> codes) {
        Morpheme first = morphemes.get(index);
        int link = first.end();
        while (link < word.length() && Chars.isHangul(word.charAt(link))) {
            link++;
        }
        if (first.tag() != Tag.SN || link == first.end() || link - first.end() > LONGEST_HANGUL_LINK) {
            return;
        }
        for (int i = index + 1; i < morphemes.size() && morphemes.get(i).start() <= link; i++) {
            Morpheme second = morphemes.get(i);
            if (second.start() == link && second.tag() == Tag.SN) {
                String code = first.term() + word.substring(first.end(), link) + second.term();
                codes.add(new Morpheme(code, Tag.SY, first.start(), second.end()));
            }
        }
    }
}
