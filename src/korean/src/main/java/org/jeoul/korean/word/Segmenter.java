package org.jeoul.korean.word;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import java.util.List;
import org.jeoul.korean.dictionary.Dictionary;
import org.jeoul.korean.dictionary.ExtraNouns;
import org.jeoul.korean.dictionary.Lattice;
import org.jeoul.korean.dictionary.Morpheme;
import org.jeoul.korean.dictionary.NoriModel;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.rules.UserDictionary;
import org.jeoul.korean.text.Chars;
import org.jeoul.korean.text.Punctuation;

/** Splits a folded word into morphemes: syllables by Nori's model, numbers and other scripts by their shape. */
final class Segmenter {
    private final UserDictionary userDictionary;
    private final Lattice lattice = new Lattice();

    Segmenter(UserDictionary userDictionary) {
        this.userDictionary = userDictionary;
    }

    Readings split(String word) {
        char[] text = word.toCharArray();
        Readings readings = new Readings();
        List<Morpheme> morphemes = readings.main();
        dropLaughter(text);
        int context = NoriModel.AFTER_SPACE;
        for (int start = 0, end; start < text.length; start = end) {
            end = userDictionary.mixedEntryEnd(text, start);
            if (end > start) {
                userDictionary.expand(text, start, end, morphemes);
                context = NoriModel.afterNoun(text[end - 1]);
            } else if (Chars.isDigit(text[start]) || isAmountInHangul(text, start)) {
                end = addNumber(text, start, readings);
                context = text[end - 1] == '원' ? NoriModel.afterNoun('원') : NoriModel.AFTER_NUMBER;
            } else if (Chars.isSyllable(text[start])) {
                end = syllablesEnd(text, start);
                splitSyllables(text, start, end, context, readings);
                context = NoriModel.AFTER_SPACE;
            } else if (Chars.isEmoji(word.codePointAt(start))) {
                end = emojiEnd(word, start);
                morphemes.add(new Morpheme(word.substring(start, end), Tag.SY, start, end));
                context = NoriModel.AFTER_FOREIGN;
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

    private void splitSyllables(char[] text, int start, int end, int context, Readings readings) {
        if (userDictionary.contains(text, start, end)) {
            userDictionary.expand(text, start, end, readings.main());
            return;
        }
        lattice.build(text, start, end, context, userDictionary);
        if (lattice.hasUserEntry()) {
            List<Morpheme> withEntries = lattice.cheapest();
            lattice.build(text, start, end, context, ExtraNouns.NONE);
            if (lattice.cheapest().stream().noneMatch(plain -> isTornApart(plain, withEntries))) {
                readings.main().addAll(withEntries);
                return;
            }
        }
        int first = readings.main().size();
        List<Morpheme> best = lattice.cheapest();
        if (!Compounds.resolve(lattice, best, readings)) {
            if (context == NoriModel.AFTER_SPACE) {
                Ambiguity.resolve(lattice, best, readings);
            } else {
                readings.main().addAll(best);
            }
        }
        Compounds.addWholes(lattice, readings, first);
    }

    /** Whether entries cut into this noun and strand a syllable: 전세 in the 세계 of 전세계, or 바 in 바다. */
    private boolean isTornApart(Morpheme noun, List<Morpheme> path) {
        for (int i = 0; noun.tag().isNoun() && noun.tag() != Tag.UNKNOWN && i + 1 < path.size(); i++) {
            Morpheme left = path.get(i);
            Morpheme right = path.get(i + 1);
            if (noun.start() < left.end() && left.end() < noun.end() && isEntry(left) != isEntry(right)) {
                Morpheme entry = isEntry(left) ? left : right;
                Morpheme rest = isEntry(left) ? right : left;
                boolean isStranded = rest.length() == 1 && !rest.tag().isGrammar();
                if ((isStranded && noun.tag() == Tag.NNG) || (entry.length() == 1 && noun.start() <= entry.start())) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isEntry(Morpheme morpheme) {
        return morpheme.tag() == Tag.NNP && userDictionary.hasPart(morpheme.term());
    }

    /** Typing ㅋㅋ after 최고 gives 최곸ㅋ. */
    private static void dropLaughter(char[] text) {
        for (int i = 0; i < text.length; i++) {
            char closing = Chars.isHangul(text[i]) ? Chars.finalConsonant(text[i]) : ' ';
            if (closing == 'ㅋ' || (closing == 'ㅎ' && i + 1 < text.length && text[i + 1] == 'ㅎ')) {
                boolean isWord = Dictionary.contains(new String(text, i, 1))
                        || (i > 0 && Dictionary.isNoun(new String(text, i - 1, 2)));
                text[i] = isWord ? text[i] : Chars.withoutFinal(text[i]);
            }
        }
    }

    private boolean isAmountInHangul(char[] text, int start) {
        return Numbers.isWonInHangul(text, start) && !userDictionary.contains(text, start, syllablesEnd(text, start));
    }

    /** Adds a number, and the 원 of a round sum, which the dictionary may have joined to what follows. Returns their end. */
    private static int addNumber(char[] text, int start, Readings readings) {
        Morpheme number = Numbers.read(text, start);
        readings.main().add(number);
        int end = number.end();
        if (end == text.length || text[end] != '원' || !number.term().endsWith("00")) {
            return end;
        }
        readings.main().add(new Morpheme("원", Tag.NNBC, end, end + 1));
        if (Chars.isHangul(text[start])) { // 만원 is also a full house
            readings.others().add(new Morpheme(new String(text, start, end + 1 - start), Tag.NNG, start, end + 1));
        }
        return end + 1;
    }

    /** A flag is two letters. */
    private static int emojiEnd(String word, int start) {
        int end = word.offsetByCodePoints(start, 1);
        return isFlagLetter(word, start) && isFlagLetter(word, end) ? end + 2 : end;
    }

    private static boolean isFlagLetter(String word, int at) {
        return at < word.length() && UCharacter.hasBinaryProperty(word.codePointAt(at), UProperty.REGIONAL_INDICATOR);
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
