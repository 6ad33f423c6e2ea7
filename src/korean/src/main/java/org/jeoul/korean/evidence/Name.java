package org.jeoul.korean.evidence;

import org.jeoul.korean.word.Role;

/**
 * Spells a few nouns in a row as one term. A text that is no more than that, such as a title, has the term, and so does a
 * query in which they open a noun phrase. So 로마의 면적 prefers the title 로마 to 로마 제국.
 */
public final class Name {
    private static final int MOST_MORPHEMES = 4;
    /** Keeps a name of one morpheme apart from that morpheme. */
    private static final String MARK = "=";

    private final StringBuilder term = new StringBuilder(MARK);
    private int morphemes;
    private boolean allNouns = true;

    public static boolean isNoun(Role role) {
        return role == Role.CONTENT || role == Role.FOREIGN;
    }

    public void add(CharSequence morpheme, Role role) {
        allNouns &= isNoun(role);
        morphemes++;
        if (exists()) {
            term.append(morpheme);
        }
    }

    /** Whether the morphemes since the last {@link #clear} make a name. */
    public boolean exists() {
        return allNouns && morphemes > 0 && morphemes <= MOST_MORPHEMES;
    }

    public String term() {
        return term.toString();
    }

    public void clear() {
        term.setLength(MARK.length());
        morphemes = 0;
        allNouns = true;
    }
}
