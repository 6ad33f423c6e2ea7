package org.jeoul.korean.rules;

import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.lucene.util.BytesRef;
import org.jeoul.korean.dictionary.ExtraNouns;
import org.jeoul.korean.dictionary.Morpheme;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.text.Chars;

/** A user's nouns in Nori's format: a word on each line, followed by its parts if it is a compound. */
public final class UserDictionary implements ExtraNouns {
    /** As in Nori, any {@code #} starts a comment, except that of a name such as C#. */
    private static final Pattern COMMENT = Pattern.compile("(?<!(?<![A-Za-z])[A-Za-z])#.*");

    private static final Pattern SPACES = Pattern.compile(" +");

    /**
     * A word that is no compound has no parts. The keys are bytes for the sake of their hash function: under that of a
     * String or a CharArrayMap, millions of short Hangul words share a few hundred thousand codes.
     */
    private final Map<BytesRef, List<String>> parts = new HashMap<>();

    private final Set<String> partsOfCompounds = new HashSet<>();
    private final BitSet otherCharacters = new BitSet();
    private int longest;
    private int longestMixed;

    UserDictionary(List<RuleFile> files) {
        files.forEach(file -> file.forEachRule(this::add));
    }

    private void add(String rule, Consumer<String> warn) {
        List<String> columns = SPACES.splitAsStream(
                        rule.contains("#") ? COMMENT.matcher(rule).replaceFirst("") : rule)
                .map(Rules::asInText)
                .filter(column -> !column.isEmpty())
                .toList();
        if (columns.isEmpty()) {
            return;
        }
        String word = columns.get(0);
        if (word.length() > Rules.MAX_WORD_LENGTH) {
            warn.accept("a word may have at most " + Rules.MAX_WORD_LENGTH + " characters; the line is skipped");
            return;
        }
        List<String> given = columns.subList(1, columns.size());
        List<String> split = given.isEmpty() ? List.of() : cut(word, given);
        if (!split.equals(given)) {
            warn.accept("the parts '" + String.join(" ", given) + "' do not spell '" + word + "'; it is read as '"
                    + String.join(" ", split) + "'");
        }
        if (parts.putIfAbsent(new BytesRef(word), split) == null) { // as in Nori, the first entry of a word wins
            partsOfCompounds.addAll(split);
        }
        longest = Math.max(longest, word.length());
        if (!isAllSyllables(word.toCharArray(), 0, word.length())) {
            longestMixed = Math.max(longestMixed, word.length());
            word.chars().filter(c -> !Chars.isSyllable((char) c)).forEach(otherCharacters::set);
        }
    }

    /** Nori goes by the lengths of the parts alone. What they leave over is one more part, where Nori loses it. */
    private static List<String> cut(String word, List<String> given) {
        if (String.join("", given).length() > word.length()) {
            return List.of(word);
        }
        List<String> split = new ArrayList<>();
        int position = 0;
        for (String part : given) {
            split.add(word.substring(position, position + part.length()));
            position += part.length();
        }
        if (position < word.length()) {
            split.add(word.substring(position));
        }
        return split;
    }

    /** The characters of the entries, other than syllables. */
    BitSet otherCharacters() {
        return otherCharacters;
    }

    /** Whether some entry gives this term. */
    public boolean hasPart(String term) {
        return partsOfCompounds.contains(term) || List.of().equals(parts.get(new BytesRef(term)));
    }

    @Override
    public int longest() {
        return longest;
    }

    @Override
    public boolean contains(char[] text, int start, int end) {
        return end - start <= longest && parts.containsKey(new BytesRef(CharBuffer.wrap(text, start, end - start)));
    }

    /**
     * The end of the longest entry at {@code start} that has other characters than syllables, such as C# or 비타민C, or
     * else {@code start}. It must not end inside a foreign word or a number.
     */
    public int mixedEntryEnd(char[] text, int start) {
        for (int end = Math.min(text.length, start + longestMixed); end > start; end--) {
            if (contains(text, start, end) && !isAllSyllables(text, start, end) && !splitsRun(text, end)) {
                return end;
            }
        }
        return start;
    }

    @Override
    public void expand(char[] text, int start, int end, List<Morpheme> morphemes) {
        String word = new String(text, start, end - start);
        List<String> split = parts.getOrDefault(new BytesRef(word), List.of());
        int position = start;
        for (String part : split.isEmpty() ? List.of(word) : split) {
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
