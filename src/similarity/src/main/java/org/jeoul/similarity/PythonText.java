package org.jeoul.similarity;

/** Python's {@code \w} and {@code str.lower}, which both differ from Java's. */
final class PythonText {
    /** Python lowers this to an i and a combining dot, and the dot is no word character. */
    static final int CAPITAL_I_WITH_DOT = 'İ';

    private static final int WORD_TYPES = 1 << Character.UPPERCASE_LETTER
            | 1 << Character.LOWERCASE_LETTER
            | 1 << Character.TITLECASE_LETTER
            | 1 << Character.MODIFIER_LETTER
            | 1 << Character.OTHER_LETTER
            | 1 << Character.DECIMAL_DIGIT_NUMBER
            | 1 << Character.LETTER_NUMBER
            | 1 << Character.OTHER_NUMBER;

    private static final int CASE_IGNORABLE_TYPES = 1 << Character.NON_SPACING_MARK
            | 1 << Character.ENCLOSING_MARK
            | 1 << Character.FORMAT
            | 1 << Character.MODIFIER_LETTER
            | 1 << Character.MODIFIER_SYMBOL;

    /** The rest of Unicode's Case_Ignorable: the apostrophes, dots and colons that may stand inside a word. */
    private static final String MID_WORD_PUNCTUATION =
            "'.:\u00B7\u0387\u055F\u05F4\u2018\u2019\u2024\u2027\uFE13\uFE52\uFE55\uFF07\uFF0E\uFF1A";

    private PythonText() {}

    /** Letters, numbers of every kind and the underscore; unlike in Java, no combining marks. */
    static boolean isWordCharacter(int codePoint) {
        return (WORD_TYPES >>> Character.getType(codePoint) & 1) != 0 || codePoint == '_';
    }

    /** The lower case of the code point at {@code index}. */
    static int lowerAt(CharSequence text, int index) {
        int codePoint = Character.codePointAt(text, index);
        // String.toLowerCase looks for the word's end with a BreakIterator, and so decides otherwise.
        if (codePoint == 'Σ' && casedBefore(text, index) && !casedFrom(text, index + 1)) {
            return 'ς';
        }
        return Character.toLowerCase(codePoint);
    }

    private static boolean casedBefore(CharSequence text, int index) {
        for (int i = index; i > 0; ) {
            int codePoint = Character.codePointBefore(text, i);
            if (!isCaseIgnorable(codePoint)) {
                return isCased(codePoint);
            }
            i -= Character.charCount(codePoint);
        }
        return false;
    }

    private static boolean casedFrom(CharSequence text, int index) {
        for (int i = index; i < text.length(); ) {
            int codePoint = Character.codePointAt(text, i);
            if (!isCaseIgnorable(codePoint)) {
                return isCased(codePoint);
            }
            i += Character.charCount(codePoint);
        }
        return false;
    }

    private static boolean isCased(int codePoint) {
        return Character.isLowerCase(codePoint) || Character.isUpperCase(codePoint) || Character.isTitleCase(codePoint);
    }

    private static boolean isCaseIgnorable(int codePoint) {
        return (CASE_IGNORABLE_TYPES >>> Character.getType(codePoint) & 1) != 0
                || MID_WORD_PUNCTUATION.indexOf(codePoint) >= 0;
    }
}
