package org.jeoul.korean;

/** Checks the dictionary's inflected forms, some of which name the wrong stem: 않 for 하, 맡 for 말고, 갈 for 가고. */
final class Inflection {
    private Inflection() {}

    /** Whether the stem can be written as the text at {@code start}. */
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
    static boolean changesFinal(char stem, char written) {
        if (!Chars.isHangul(stem) || !Chars.isHangul(written) || stem == written) {
            return false;
        }
        char ending = Chars.finalConsonant(stem);
        return ending == 'ㄷ' || ((ending == 'ㄹ' || ending == 'ㅅ') && written == Chars.withoutFinal(stem));
    }
}
