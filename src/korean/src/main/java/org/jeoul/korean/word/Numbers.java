package org.jeoul.korean.word;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jeoul.korean.dictionary.Dictionary;
import org.jeoul.korean.dictionary.Morpheme;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.text.Chars;

/** Reads numbers as their values: 1,000 and 1천 are both 1000. */
final class Numbers {
    private static final String DIGITS = "일이삼사오육칠팔구";
    private static final String UNITS = "십백천만억조";
    private static final int[] UNIT_ZEROS = {1, 2, 3, 4, 8, 12};
    /** From 만 on, a unit multiplies all that stands before it since the last greater one. */
    private static final int GROUP_ZEROS = 4;

    private static final Pattern AFTER_TRILLION = Pattern.compile("여?(원|달러|엔|위안|유로)|[\\d,]+[천백십억]");

    private Numbers() {}

    /** Reads digits or Hangul numerals, with as many falling units as follow: 1억2천5백만. */
    static Morpheme read(char[] text, int start) {
        boolean inHangul = !Chars.isDigit(text[start]);
        if (!inHangul && unitZeros(text, end(text, start)) == 0) {
            int end = end(text, start);
            return new Morpheme(digits(text, start, end), Tag.SN, start, end);
        }
        BigDecimal total = BigDecimal.ZERO;
        BigDecimal group = BigDecimal.ZERO;
        int lastGroupZeros = Integer.MAX_VALUE;
        int lastZeros = Integer.MAX_VALUE;
        int end = start;
        while (end < text.length) {
            int unitAt = inHangul ? end + (DIGITS.indexOf(text[end]) < 0 ? 0 : 1) : end(text, end);
            int zeros = unitZeros(text, unitAt);
            boolean closesGroup = zeros >= GROUP_ZEROS;
            BigDecimal count = unitAt == end
                    ? closesGroup && group.signum() > 0 ? BigDecimal.ZERO : BigDecimal.ONE
                    : inHangul
                            ? BigDecimal.valueOf(DIGITS.indexOf(text[end]) + 1L)
                            : new BigDecimal(digits(text, end, unitAt));
            if (zeros == 0) { // the 500 of 3만500
                if (!inHangul && unitAt > end && count.compareTo(BigDecimal.TEN.pow(lastZeros)) < 0) {
                    group = group.add(count);
                    end = unitAt;
                }
                break;
            }
            // The second 만 of 100만만 is a particle, and the 천 of 5만천사 has no count.
            boolean lacksCount = unitAt == end && !inHangul && (!closesGroup || group.signum() == 0);
            if (zeros >= (closesGroup ? lastGroupZeros : lastZeros) || lacksCount) {
                break;
            }
            if (closesGroup) {
                total = total.add(group.add(count).movePointRight(zeros));
                group = BigDecimal.ZERO;
                lastGroupZeros = zeros;
            } else {
                group = group.add(count.movePointRight(zeros));
            }
            lastZeros = zeros;
            end = unitAt + 1;
        }
        return new Morpheme(total.add(group).stripTrailingZeros().toPlainString(), Tag.SN, start, end);
    }

    /** Numerals in Hangul spell many other words, such as 구조 and 이천, so they count only as a round sum before 원. */
    static boolean isWonInHangul(char[] text, int start) {
        int end = start;
        while (end < text.length && (DIGITS.indexOf(text[end]) >= 0 || UNITS.indexOf(text[end]) >= 0)) {
            end++;
        }
        return end > start
                && end < text.length
                && text[end] == '원'
                && "십백천만억".indexOf(text[end - 1]) >= 0
                && read(text, start).end() == end;
    }

    /** The zeros of the unit at this place, or 0 if there is none. */
    private static int unitZeros(char[] text, int at) {
        int unit = at < text.length ? UNITS.indexOf(text[at]) : -1;
        if (unit < 0) {
            return 0;
        }
        String rest = new String(text, at + 1, Math.min(text.length - at - 1, 8));
        // 조 is more often an article of law, as in 제3조2항. 만큼 and 백화점 only start like units.
        boolean isUnit = text[at] == '조'
                ? AFTER_TRILLION.matcher(rest).lookingAt()
                : !rest.startsWith("큼") && (rest.length() < 2 || !isNumeralFreeNoun(text[at] + rest.substring(0, 2)));
        return isUnit ? UNIT_ZEROS[unit] : 0;
    }

    private static boolean isNumeralFreeNoun(String word) {
        return UNITS.indexOf(word.charAt(1)) < 0
                && word.charAt(1) != '원'
                && Dictionary.tags(word).contains(Tag.NNG);
    }

    private static String digits(char[] text, int start, int end) {
        return new String(text, start, end - start).replace(",", "");
    }

    /** Takes in thousands separators and a decimal point, but not the commas of 1,2,3 or the dots of 2024.1.15. */
    private static int end(char[] text, int start) {
        int end = digitsEnd(text, start);
        if (end == start) {
            return end;
        }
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
