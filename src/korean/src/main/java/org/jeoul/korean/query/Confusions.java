package org.jeoul.korean.query;

import java.util.ArrayList;
import java.util.List;
import org.jeoul.korean.text.Chars;

/** The spellings that sound the same, or that loanwords waver between. */
final class Confusions {
    /** Vowels that most speakers no longer tell apart: 찌게 for 찌개, 웬지 for 왠지. */
    private static final List<String> SAME_VOWELS = List.of("ㅐㅔ", "ㅒㅖ", "ㅔㅖ", "ㅙㅚㅞ");
    /** After ㅈ, ㅉ and ㅊ a y is not heard: 쥬스 for 주스. */
    private static final List<String> SAME_AFTER_J = List.of("ㅠㅜ", "ㅑㅏ", "ㅕㅓ", "ㅛㅗ");
    /** Said tense and written plain: 갤럭씨 for 갤럭시. */
    private static final List<String> SAME_INITIALS = List.of("ㄱㄲ", "ㄷㄸ", "ㅂㅃ", "ㅅㅆ", "ㅈㅉ");

    private static final List<String> SAME_FINALS = List.of("ㅅㅆㄷㅌㅈㅊ", "ㄱㄲ", "ㅂㅍ");
    /** One English vowel heard two ways: 에어콘, 센타, 메세지. In native words these tell meanings apart. */
    private static final List<String> LOAN_VOWELS = List.of("ㅓㅗ", "ㅓㅏ", "ㅔㅣ");

    private Confusions() {}

    /** Each spelling that differs from this word of Hangul in one place: only those that sound the same, unless lenient. */
    static List<String> of(String word, boolean isLenient) {
        List<String> spellings = new ArrayList<>();
        for (int i = 0; i < word.length(); i++) {
            String before = word.substring(0, i);
            String after = word.substring(i + 1);
            char initial = Chars.initialConsonant(word.charAt(i));
            char vowel = Chars.vowel(word.charAt(i));
            char closing = Chars.finalConsonant(word.charAt(i));
            String vowels = others(vowel, SAME_VOWELS)
                    + ("ㅈㅉㅊ".indexOf(initial) < 0 ? "" : others(vowel, SAME_AFTER_J))
                    + (isLenient ? others(vowel, LOAN_VOWELS) : "");
            vowels.chars()
                    .forEach(other -> spellings.add(before + Chars.syllable(initial, (char) other, closing) + after));
            (isLenient ? others(initial, SAME_INITIALS) : "")
                    .chars()
                    .forEach(other -> spellings.add(before + Chars.syllable((char) other, vowel, closing) + after));
            others(closing, SAME_FINALS)
                    .chars()
                    .forEach(other -> spellings.add(before + Chars.syllable(initial, vowel, (char) other) + after));
            if (vowel == 'ㅔ' && closing != ' ') { // 렌지 for 레인지
                spellings.add(before + Chars.syllable(initial, vowel, ' ') + Chars.withFinal('이', closing) + after);
            } else if (vowel == 'ㅔ' && !after.isEmpty() && Chars.withoutFinal(after.charAt(0)) == '이') {
                spellings.add(before
                        + Chars.withFinal(word.charAt(i), Chars.finalConsonant(after.charAt(0)))
                        + after.substring(1));
            }
        }
        return spellings;
    }

    private static String others(char letter, List<String> groups) {
        StringBuilder others = new StringBuilder();
        for (String group : groups) {
            if (group.indexOf(letter) >= 0) {
                others.append(group.replace(String.valueOf(letter), ""));
            }
        }
        return others.toString();
    }
}
