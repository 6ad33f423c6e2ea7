package org.jeoul.experiments.verify;

import java.util.List;
import org.jeoul.similarity.compare.PrintedNumber;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a worked example states.
 *
 * @param symbol a formula's symbol, or one of {@link #LISTS}
 * @param number null for a list of words, and for a score that is {@link #NO_MATCH}
 * @param misprint whether the example knows it to be wrong
 */
record Claim(
        Item place,
        String symbol,
        @Nullable String document,
        @Nullable String term,
        @Nullable String query,
        @Nullable PrintedNumber number,
        List<String> words,
        boolean misprint) {
    static final List<String> LISTS = List.of("tokens", "vocabulary", "hits");
    static final String NO_MATCH = "no match";

    private static final int QUERY_SHOWN = 40;

    /** Names what is stated, such as {@code weight of apple in d1}. */
    String subject() {
        String about = term != null ? term : query != null ? '"' + shorten(query) + '"' : null;
        if (about == null) {
            return document == null ? symbol : symbol + " of " + document;
        }
        return symbol + " of " + about + (document == null ? "" : " in " + document);
    }

    String printed() {
        return number != null ? number.toString() : symbol.equals("score") ? NO_MATCH : join(words);
    }

    static String join(List<String> words) {
        return words.isEmpty() ? "none" : String.join(", ", words);
    }

    private static String shorten(String text) {
        return text.codePointCount(0, text.length()) <= QUERY_SHOWN
                ? text
                : text.substring(0, text.offsetByCodePoints(0, QUERY_SHOWN)) + "...";
    }
}
