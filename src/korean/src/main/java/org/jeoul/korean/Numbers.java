package org.jeoul.korean;

/** Finds where a number written in digits ends. */
final class Numbers {
    private Numbers() {}

    /** Takes in thousands separators and a decimal point, but not the commas of 1,2,3 or the dots of 2024.1.15. */
    static int end(char[] text, int start) {
        int end = digitsEnd(text, start);
        if (end - start <= 3 && text[start] != '0') {
            while (continuesWith(text, end, ',') && digitsEnd(text, end + 1) == end + 4) {
                end += 4;
            }
        }
        boolean followsDot = start >= 2 && Chars.isDigit(text[start - 2]) && text[start - 1] == '.';
        if (!followsDot && continuesWith(text, end, '.')) {
            int fractionEnd = digitsEnd(text, end + 1);
            return continuesWith(text, fractionEnd, '.') ? end : fractionEnd;
        }
        return end;
    }

    private static boolean continuesWith(char[] text, int at, char separator) {
        return at + 1 < text.length && text[at] == separator && Chars.isDigit(text[at + 1]);
    }

    private static int digitsEnd(char[] text, int start) {
        int end = start;
        while (end < text.length && Chars.isDigit(text[end])) {
            end++;
        }
        return end;
    }
}
