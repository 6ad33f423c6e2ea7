package org.jeoul.cli;

import org.jeoul.experiments.index.Highlighter.Match;
import org.jeoul.experiments.index.Highlighter.Snippet;
import org.jeoul.korean.Evidence;
import org.jspecify.annotations.Nullable;

/**
 * Marks a snippet with the evidence that matched. Words are bold and bigrams underlined;
 * without colour, words are in [brackets] and bigrams in {braces}.
 */
final class Highlights {
    private static final String RESET = "\u001b[0m";

    private Highlights() {}

    static Table.Styled mark(Snippet snippet) {
        String text = snippet.text();
        @Nullable Evidence[] strongest = new Evidence[text.length()];
        for (Match match : snippet.matches()) {
            for (int i = match.start(); i < match.end(); i++) {
                Evidence before = strongest[i];
                strongest[i] = before == null || match.evidence().compareTo(before) < 0 ? match.evidence() : before;
            }
        }
        StringBuilder marked = new StringBuilder(snippet.cutBefore() ? "…" : "");
        int from = 0;
        for (int to = 1; to <= text.length(); to++) {
            if (to == text.length() || strongest[to] != strongest[from]) {
                marked.append(mark(Table.printable(text.substring(from, to)), strongest[from]));
                from = to;
            }
        }
        return new Table.Styled(
                marked.append(snippet.cutAfter() ? "…" : "").toString().replaceAll(" {2,}", " "));
    }

    /** What a bigram adds to a marked word, a space or one syllable, would be clutter in braces. */
    private static boolean spellsWord(String text) {
        return text.codePoints().filter(Character::isLetterOrDigit).count() > 1;
    }

    private static String mark(String text, @Nullable Evidence evidence) {
        if (evidence == null) {
            return text;
        }
        boolean colour = Terminal.showsColour();
        return switch (evidence) {
            case MORPHEMES -> colour ? "\u001b[1;33m" + text + RESET : "[" + text + "]";
            case BIGRAMS -> colour ? "\u001b[4;33m" + text + RESET : spellsWord(text) ? "{" + text + "}" : text;
            default -> text;
        };
    }
}
