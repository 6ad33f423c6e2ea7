package org.jeoul.korean.dictionary;

import java.util.List;

/** Nouns that a {@link Lattice} prefers to those of Nori's dictionary. */
public interface ExtraNouns {
    ExtraNouns NONE = new ExtraNouns() {
        @Override
        public int longest() {
            return 0;
        }

        @Override
        public boolean contains(char[] text, int start, int end) {
            return false;
        }

        @Override
        public void expand(char[] text, int start, int end, List<Morpheme> morphemes) {}
    };

    /** The length of the longest noun. */
    int longest();

    boolean contains(char[] text, int start, int end);

    /** Adds the parts of the noun {@code text[start, end)}. */
    void expand(char[] text, int start, int end, List<Morpheme> morphemes);
}
