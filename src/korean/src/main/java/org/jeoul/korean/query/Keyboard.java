package org.jeoul.korean.query;

import java.util.regex.Pattern;
import org.jeoul.korean.text.Chars;
import org.jspecify.annotations.Nullable;

/** The standard Korean keyboard, on which the keys of {@code dkdlvhs} type 아이폰. */
final class Keyboard {
    private static final String KEYS = "qwertyuiopasdfghjklzxcvbnmQWERTOP";
    private static final String LETTERS = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ";
    /** Each letter that takes two keys, and those two. */
    private static final String DOUBLES = "ㅘㅗㅏㅙㅗㅐㅚㅗㅣㅝㅜㅓㅞㅜㅔㅟㅜㅣㅢㅡㅣㄳㄱㅅㄵㄴㅈㄶㄴㅎㄺㄹㄱㄻㄹㅁㄼㄹㅂㄽㄹㅅㄾㄹㅌㄿㄹㅍㅀㄹㅎㅄㅂㅅ";

    /** A consonant starts the next syllable if a vowel follows it. */
    private static final Pattern SYLLABLE =
            Pattern.compile("([ㄱ-ㅎ])(ㅗ[ㅏㅐㅣ]|ㅜ[ㅓㅔㅣ]|ㅡㅣ|[ㅏ-ㅣ])(?:(ㄱㅅ|ㄴ[ㅈㅎ]|ㄹ[ㄱㅁㅂㅅㅌㅍㅎ]|ㅂㅅ|[ㄱ-ㅎ&&[^ㄸㅃㅉ]])(?![ㅏ-ㅣ]))?");

    private Keyboard() {}

    /** What these keys type with Hangul on, or null unless they make whole syllables. Digits stay. */
    static @Nullable String toHangul(String keys) {
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < keys.length(); i++) {
            char key = keys.charAt(i);
            int place = KEYS.indexOf(KEYS.indexOf(key) < 0 ? Character.toLowerCase(key) : key);
            letters.append(place < 0 ? key : LETTERS.charAt(place));
        }
        String typed = SYLLABLE.matcher(letters)
                .replaceAll(parts -> String.valueOf(Chars.syllable(
                        parts.group(1).charAt(0),
                        joined(parts.group(2)),
                        parts.group(3) == null ? ' ' : joined(parts.group(3)))));
        return typed.equals(keys) || typed.chars().anyMatch(c -> LETTERS.indexOf(c) >= 0) ? null : typed;
    }

    private static char joined(String letters) {
        for (int i = 0; letters.length() == 2 && i < DOUBLES.length(); i += 3) {
            if (DOUBLES.startsWith(letters, i + 1)) {
                return DOUBLES.charAt(i);
            }
        }
        return letters.charAt(0);
    }

    /** The keys that type this text, or null if it has no Hangul. */
    static @Nullable String toLatin(String hangul) {
        StringBuilder keys = new StringBuilder();
        for (int i = 0; i < hangul.length(); i++) {
            char c = hangul.charAt(i);
            if (Chars.isHangul(c)) {
                press(Chars.initialConsonant(c), keys);
                press(Chars.vowel(c), keys);
                press(Chars.finalConsonant(c), keys);
            } else {
                press(c, keys);
            }
        }
        return hangul.contentEquals(keys) ? null : keys.toString();
    }

    private static void press(char letter, StringBuilder keys) {
        int doubled = DOUBLES.indexOf(letter);
        if (LETTERS.indexOf(letter) >= 0) {
            keys.append(KEYS.charAt(LETTERS.indexOf(letter)));
        } else if (doubled >= 0) {
            press(DOUBLES.charAt(doubled + 1), keys);
            press(DOUBLES.charAt(doubled + 2), keys);
        } else if (letter != ' ') {
            keys.append(letter);
        }
    }
}
