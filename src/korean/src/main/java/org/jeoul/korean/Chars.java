package org.jeoul.korean;

/** The classes of characters that the analysis tells apart. */
final class Chars {
    private static final String INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
    private static final String FINALS = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
    private static final int VOWEL_COUNT = 21;

    private Chars() {}

    static boolean isHangul(char c) {
        return c >= '가' && c <= '힣';
    }

    /** Whether the character is a syllable that Nori's dictionary covers: Hangul or Hanja. */
    static boolean isSyllable(char c) {
        return isHangul(c) || (c >= '\u3400' && c <= '\u9FFF' && Character.isIdeographic(c));
    }

    /** Whether the character ends a Hangul syllable, composed or not. */
    static boolean endsHangul(char c) {
        return isHangul(c) || (c >= '\u1161' && c <= '\u1175') || (c >= '\u11A8' && c <= '\u11C2');
    }

    static char initialConsonant(char hangul) {
        return INITIALS.charAt((hangul - '가') / (VOWEL_COUNT * FINALS.length()));
    }

    /** The consonant that closes a Hangul syllable, or a space. */
    static char finalConsonant(char hangul) {
        return FINALS.charAt((hangul - '가') % FINALS.length());
    }

    static char withoutFinal(char hangul) {
        return (char) (hangul - (hangul - '가') % FINALS.length());
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Whether the code point belongs to a word in another script, such as Latin. */
    static boolean isForeign(int c) {
        if (c < 0x80) {
            return c >= 'a' && c <= 'z';
        }
        return Character.isLetterOrDigit(c) && !(Character.isBmpCodePoint(c) && isSyllable((char) c));
    }

    static boolean isMark(int c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    /** White space, control characters and no-break spaces. */
    static boolean isSpace(char c) {
        return c <= ' ' || (c >= 0x7F && c <= '\u3000' && (c <= 0x9F || Character.isSpaceChar(c)));
    }
}
