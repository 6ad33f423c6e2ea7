package org.jeoul.korean;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.lucene.analysis.CharArrayMap;

/** A user's nouns in Nori's format: a word on each line, followed by its parts if it is a compound. */
final class UserDictionary {
    static final UserDictionary EMPTY = new UserDictionary(List.of());

    private final CharArrayMap<List<String>> parts = new CharArrayMap<>(16, false);
    private final BitSet otherCharacters = new BitSet();
    private int longest;
    private int longestMixed;

    UserDictionary(List<RuleFile> files) {
        files.forEach(file -> file.forEachRule(this::add));
    }

    private void add(String rule) {
        List<String> columns = Arrays.stream(rule.split(" +"))
                .map(column -> Folded.of(column).text())
                .filter(column -> !column.isEmpty())
                .toList();
        if (columns.isEmpty()) {
            return;
        }
        String word = columns.get(0);
        List<String> split = columns.size() == 1 ? columns : columns.subList(1, columns.size());
        if (!String.join("", split).equals(word)) {
            throw new IllegalArgumentException("the parts '" + String.join(" ", split) + "' do not spell '" + word
                    + "'; write the word without spaces, then its parts in order");
        }
        if (word.length() > Word.MAX_LENGTH) {
            throw new IllegalArgumentException("a word may have at most " + Word.MAX_LENGTH + " characters");
        }
        if (!parts.containsKey(word)) { // as in Nori, the first entry of a word wins
            parts.put(word, split);
        }
        longest = Math.max(longest, word.length());
        if (!isAllSyllables(word.toCharArray(), 0, word.length())) {
            longestMixed = Math.max(longestMixed, word.length());
            word.chars().filter(c -> !Chars.isSyllable((char) c)).forEach(otherCharacters::set);
        }
    }

    /** The characters of the entries, other than syllables. */
    BitSet otherCharacters() {
        return otherCharacters;
    }

    int longest() {
        return longest;
    }

    boolean contains(char[] text, int start, int end) {
        return end - start <= longest && parts.containsKey(text, start, end - start);
    }

    /**
     * The end of the longest entry at {@code start} that has other characters than syllables, such as C# or 비타민C, or
     * else {@code start}. It must not end inside a foreign word or a number.
     */
    int mixedEntryEnd(char[] text, int start) {
        for (int end = Math.min(text.length, start + longestMixed); end > start; end--) {
            if (contains(text, start, end) && !isAllSyllables(text, start, end) && !splitsRun(text, end)) {
                return end;
            }
        }
        return start;
    }

    void expand(char[] text, int start, int end, List<Morpheme> morphemes) {
        int position = start;
        for (String part : parts.get(text, start, end - start)) {
            morphemes.add(new Morpheme(part, Tag.NNP, position, position + part.length()));
            position += part.length();
        }
    }

    private static boolean splitsRun(char[] text, int at) {
        return at < text.length
                && ((Chars.isDigit(text[at - 1]) && Chars.isDigit(text[at]))
                        || (Chars.isForeign(text[at - 1]) && Chars.isForeign(text[at])));
    }

    private static boolean isAllSyllables(char[] text, int start, int end) {
        for (int i = start; i < end; i++) {
            if (!Chars.isSyllable(text[i])) {
                return false;
            }
        }
        return true;
    }
}
