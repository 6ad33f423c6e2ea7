package org.jeoul.korean.query;

import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.evidence.Name;
import org.jeoul.korean.evidence.Position;
import org.jeoul.korean.text.Chars;
import org.jeoul.korean.word.Role;

/**
 * A morpheme of a query.
 *
 * @param wordStart where the text between spaces that it stands in starts, and {@code written} that text
 */
record Piece(Position position, Role role, int wordStart, String written) {
    String term() {
        return position.term();
    }

    Tag tag() {
        return position.tag();
    }

    int start() {
        return position.start();
    }

    int end() {
        return position.end();
    }

    /** Whether the bigram field has this morpheme syllable by syllable. */
    boolean isSyllables() {
        return role != Role.FUNCTION && Chars.areSyllables(term());
    }

    boolean isSyllable() {
        return term().length() == 1 && isSyllables();
    }

    /** Whether this is a noun with no more than a space between it and the next morpheme. */
    boolean isNounBefore(Piece next) {
        return Name.isNoun(role) && next.start() <= end() + 1;
    }

    /** A part of the word as written, by offsets in the query; empty if it reaches into another word. */
    String written(int from, int to) {
        return to - wordStart > written.length() ? "" : written.substring(from - wordStart, to - wordStart);
    }

    /** In a synonym rule, a word that may be a noun is one. */
    Piece asNoun() {
        Position noun = position.asNoun();
        return noun.equals(position) ? this : new Piece(noun, Role.CONTENT, wordStart, written);
    }
}
