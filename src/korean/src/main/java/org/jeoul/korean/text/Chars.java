package org.jeoul.korean.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;

/** The classes of characters that the analysis tells apart. */
public final class Chars {
    private static final String INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
    private static final String FINALS = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
    private static final String VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";

    private Chars() {}

    public static boolean isHangul(char c) {
        return c >= '가' && c <= '힣';
    }

    /** Whether the character is a syllable that Nori's dictionary covers: Hangul or Hanja. */
    public static boolean isSyllable(char c) {
        return isHangul(c) || isHanja(c);
    }

    /** False for an empty text. */
    public static boolean areSyllables(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isSyllable(text.charAt(i))) {
                return false;
            }
        }
        return !text.isEmpty();
    }

    public static boolean isHanja(char c) {
        return c >= '\u3400' && c <= '\u9FFF' && Character.isIdeographic(c);
    }

    /** Whether the character ends a Hangul syllable, composed or not. */
    public static boolean endsHangul(char c) {
        return isHangul(c) || (c >= '\u1161' && c <= '\u1175') || (c >= '\u11A8' && c <= '\u11C2');
    }

    /** Whether the character starts a decomposed syllable. */
    public static boolean isInitialJamo(char c) {
        return c >= '\u1100' && c <= '\u1112';
    }

    public static char initialConsonant(char hangul) {
        return INITIALS.charAt((hangul - '가') / (VOWELS.length() * FINALS.length()));
    }

    /** The consonant that closes a Hangul syllable, or a space. */
    public static char finalConsonant(char hangul) {
        return FINALS.charAt((hangul - '가') % FINALS.length());
    }

    public static char withoutFinal(char hangul) {
        return (char) (hangul - (hangul - '가') % FINALS.length());
    }

    /** The syllable closed by this consonant, in place of any that it has. */
    public static char withFinal(char hangul, char consonant) {
        return (char) (withoutFinal(hangul) + FINALS.indexOf(consonant));
    }

    public static char withInitial(char hangul, char consonant) {
        return syllable(consonant, vowel(hangul), finalConsonant(hangul));
    }

    /** Composes letters. A space stands for no final consonant. */
    public static char syllable(char initial, char vowel, char closing) {
        int open = INITIALS.indexOf(initial) * VOWELS.length() + VOWELS.indexOf(vowel);
        return (char) ('가' + open * FINALS.length() + FINALS.indexOf(closing));
    }

    public static char vowel(char hangul) {
        return VOWELS.charAt((hangul - '가') / FINALS.length() % VOWELS.length());
    }

    /** Whether the character is a Hangul syllable that this consonant closes. */
    public static boolean endsIn(char c, char consonant) {
        return isHangul(c) && finalConsonant(c) == consonant;
    }

    /** Pictures, without the arrows, bullets and signs such as © that Unicode also lets be drawn as emoji. */
    public static boolean isEmoji(int c) {
        return c >= '☀'
                && (c <= '➿'
                        || c > Character.MAX_VALUE
                        || UCharacter.hasBinaryProperty(c, UProperty.EMOJI_PRESENTATION))
                && UCharacter.hasBinaryProperty(c, UProperty.EMOJI)
                && !UCharacter.hasBinaryProperty(c, UProperty.EMOJI_MODIFIER);
    }

    public static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Whether the code point belongs to a word in another script, such as Latin. */
    public static boolean isForeign(int c) {
        if (c < 0x80) {
            return c >= 'a' && c <= 'z';
        }
        return Character.isLetterOrDigit(c) && !(Character.isBmpCodePoint(c) && isSyllable((char) c));
    }

    public static boolean isMark(int c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    /** White space, control characters and no-break spaces. */
    public static boolean isSpace(char c) {
        return c <= ' ' || (c >= 0x7F && c <= '\u3000' && (c <= 0x9F || Character.isSpaceChar(c)));
    }
}
