package org.jeoul.korean.dictionary;

import com.ibm.icu.text.Collator;
import com.ibm.icu.util.ULocale;
import org.jeoul.korean.text.Chars;

/** Spells Hanja in Hangul, a syllable for each, as they are read in South Korea. */
public final class Hanja {
    private static final int NAME_LENGTH = 3;

    /** Loaded at the first Hanja that Nori's dictionary lacks. */
    private static final class Order {
        /** Korean sorts a Hanja with the syllable that it is read as, so ICU's order doubles as a table of readings. */
        static final Collator KOREAN = byLetter();

        /** The readings found so far, by character. Threads may race, but only to store the same one. */
        static final char[] READINGS = new char[Character.MAX_VALUE + 1];

        private static Collator byLetter() {
            Collator collator = Collator.getInstance(ULocale.KOREAN);
            collator.setStrength(Collator.PRIMARY);
            return collator.freeze();
        }
    }

    private Hanja() {}

    /** Returns the word itself if it has no Hanja. A character with no Korean reading stays. */
    public static String read(String word) {
        char[] read = null;
        for (int start = 0, end; start < word.length(); start = end + 1) {
            end = start;
            while (end < word.length() && Chars.isHanja(word.charAt(end))) {
                end++;
            }
            if (end > start) {
                read = read == null ? word.toCharArray() : read;
                readRun(read, start, end);
            }
        }
        return read == null ? word : new String(read);
    }

    private static void readRun(char[] text, int start, int end) {
        for (int from = start, to; from < end; from = to) {
            String known = longestReading(text, from, end);
            // The dictionary reads a lone character as in a surname: 金 is 김 there, and 금 elsewhere.
            if (known.length() > 1 || (known.length() == 1 && from == start && end - start == NAME_LENGTH)) {
                known.getChars(0, known.length(), text, from);
                to = from + known.length();
            } else {
                text[from] = syllable(text[from]);
                to = from + 1;
            }
            char soft = atStartOfWord(text[from]);
            boolean startsWord = from == start
                    ? end - start > 1 || start == 0 || !Character.isLetterOrDigit(text[start - 1])
                    : to - from > 1 && Dictionary.contains(soft + new String(text, from + 1, to - from - 1));
            text[from] = startsWord ? soft : text[from];
        }
        for (int i = start + 1; i < end; i++) { // 比率 is 비율, and 分裂 is 분열
            if ((text[i] == '률' || text[i] == '렬')
                    && (Chars.endsIn(text[i - 1], ' ') || Chars.endsIn(text[i - 1], 'ㄴ'))) {
                text[i] = Chars.withInitial(text[i], 'ㅇ');
            }
        }
    }

    private static String longestReading(char[] text, int start, int end) {
        String longest = "";
        for (int to = start + 1; to <= end; to++) {
            Entries entries = Dictionary.find(text, start, to);
            if (entries == null) {
                break;
            }
            String reading = entries.size() == 0 ? null : entries.reading(0);
            if (reading != null
                    && reading.length() == to - start
                    && reading.chars().allMatch(c -> Chars.isHangul((char) c))) {
                longest = reading;
            }
        }
        return longest;
    }

    private static char syllable(char hanja) {
        if (Order.READINGS[hanja] == 0) {
            Order.READINGS[hanja] = search(hanja);
        }
        return Order.READINGS[hanja];
    }

    private static char search(char hanja) {
        String wanted = String.valueOf(hanja);
        for (int low = '가', high = '힣'; low <= high; ) {
            int middle = (low + high) >>> 1;
            int order = Order.KOREAN.compare(Character.toString(middle), wanted);
            if (order == 0) {
                return (char) middle;
            }
            low = order < 0 ? middle + 1 : low;
            high = order < 0 ? high : middle - 1;
        }
        return hanja;
    }

    /** The initial sound rule: no word starts with ㄹ, nor with ㄴ before i or y. 리혼 is 이혼, and 로동 is 노동. */
    private static char atStartOfWord(char syllable) {
        if (!Chars.isHangul(syllable) || "ㄴㄹ".indexOf(Chars.initialConsonant(syllable)) < 0) {
            return syllable;
        }
        return Chars.withInitial(syllable, "ㅑㅕㅖㅛㅠㅣ".indexOf(Chars.vowel(syllable)) >= 0 ? 'ㅇ' : 'ㄴ');
    }
}
