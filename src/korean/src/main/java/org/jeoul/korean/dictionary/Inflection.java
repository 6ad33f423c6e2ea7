package org.jeoul.korean.dictionary;

import org.jeoul.korean.text.Chars;

/** The rules of sound by which stems, particles and endings join. Nori's model knows them only as likelihoods. */
public final class Inflection {
    private Inflection() {}

    public static boolean isNegativePrefix(char c) {
        return "불부비미무".indexOf(c) >= 0;
    }

    /** Whether a particle has the form that this syllable calls for. After 란 it is 으로, so 테헤란로 is all name. */
    static boolean agree(char syllable, char particle) {
        if (!Chars.isHangul(syllable)) {
            return true;
        }
        char closing = Chars.finalConsonant(syllable);
        return switch (particle) {
            case '로' -> closing == ' ' || closing == 'ㄹ';
            case '가', '와' -> closing == ' ';
            case '이', '은', '을', '과' -> closing != ' ';
            default -> true;
        };
    }

    /**
     * Whether the stem can be written as the text at {@code start}. Some of the dictionary's inflected forms name the
     * wrong stem: 않 for 하, 맡 for 말고, 갈 for 가고.
     */
    static boolean isPossible(String stem, Tag tag, char[] text, int start) {
        char first = stem.charAt(0);
        char written = text[start];
        if (first == written || !Chars.isHangul(first) || !Chars.isHangul(written)) {
            return true;
        }
        if (tag.isNoun() || tag == Tag.XPN) { // at most a particle closes the syllable
            return first == Chars.withoutFinal(written);
        }
        if (!tag.isPredicate() || stem.length() > 1) {
            return true;
        }
        return Chars.initialConsonant(first) == Chars.initialConsonant(written)
                && isIrregular(first, written, start + 1 < text.length ? text[start + 1] : ' ');
    }

    /** Only the irregular stems change their final consonant, each before its own endings. */
    private static boolean isIrregular(char stem, char written, char next) {
        char nextSound = Chars.isHangul(next) ? Chars.initialConsonant(next) : ' ';
        char ending = Chars.finalConsonant(written);
        return switch (Chars.finalConsonant(stem)) {
            case ' ', 'ㅎ' -> true;
            case 'ㄷ', 'ㅂ', 'ㅅ' -> nextSound == 'ㅇ';
            case 'ㄹ' ->
                ending == ' '
                        ? nextSound == ' ' || nextSound == 'ㄴ' || "시신실십세셔셨소오라".indexOf(next) >= 0
                        : "ㄴㅂㄻ".indexOf(ending) >= 0;
            default -> false;
        };
    }

    /** Whether an irregular stem, as written, looks like a regular one: 갈 in 가는, 듣 in 들어. */
    public static boolean changesFinal(char stem, char written) {
        if (!Chars.isHangul(stem) || !Chars.isHangul(written) || stem == written) {
            return false;
        }
        char ending = Chars.finalConsonant(stem);
        return ending == 'ㄷ' || ((ending == 'ㄹ' || ending == 'ㅅ') && written == Chars.withoutFinal(stem));
    }
}
