package org.jeoul.korean.evidence;

import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.text.Chars;
import org.jeoul.korean.word.Role;
import org.jeoul.korean.word.Word;

/** Steps through the units of a word's morphemes: each syllable, and each number or foreign word as a whole. Function words have none, as their syllables mean nothing. */
final class Units {
    private Word word = Word.NONE;
    private int wordOffset;
    private int morpheme;
    private boolean skippedFunctionWord;
    private boolean followsFunctionWord;

    /** The term of the current morpheme, within {@link #chars}. */
    int termStart;

    int termEnd;

    /** The current unit is {@code length} characters of this array, starting at {@code from}. */
    char[] chars = word.chars();

    int from;
    int length;
    /** The current unit's offsets in the text. */
    int start;

    int end;

    void reset(Word word, int wordOffset) {
        this.word = word;
        this.wordOffset = wordOffset;
        chars = word.chars();
        morpheme = -1;
        from = 0;
        length = 0;
        termEnd = 0;
    }

    boolean next() {
        from += length;
        length = 0;
        if (from == termEnd && !nextMorpheme()) {
            return false;
        }
        length = 1;
        while (!Chars.isSyllable(chars[from]) && from + length < termEnd && !Chars.isSyllable(chars[from + length])) {
            length++;
        }
        start = wordOffset + word.start(morpheme);
        end = wordOffset + word.end(morpheme);
        if (end - start == termEnd - termStart) { // else folding changed the length, and the morpheme's offsets serve
            start += from - termStart;
            end = start + length;
        }
        return true;
    }

    private boolean nextMorpheme() {
        do {
            if (morpheme + 1 >= word.morphemeCount()) {
                return false;
            }
            morpheme++;
            skippedFunctionWord |= word.role(morpheme) == Role.FUNCTION;
        } while (word.role(morpheme) == Role.FUNCTION || word.tag(morpheme) == Tag.SY); // C++ repeats its C
        followsFunctionWord = skippedFunctionWord;
        skippedFunctionWord = false;
        termStart = word.termStart(morpheme);
        from = termStart;
        termEnd = word.termEnd(morpheme);
        return true;
    }

    void copyFrom(Units other) {
        word = other.word;
        wordOffset = other.wordOffset;
        morpheme = other.morpheme;
        chars = other.chars;
        termStart = other.termStart;
        termEnd = other.termEnd;
        from = other.from;
        length = other.length;
        start = other.start;
        end = other.end;
    }

    boolean startsMorpheme() {
        return from == termStart;
    }

    boolean isWholeMorpheme() {
        return length == termEnd - termStart;
    }

    /** Whether the morpheme is several syllables, and nothing else at either end. */
    boolean isInLongMorpheme() {
        return termEnd - termStart > 1
                && Chars.isSyllable(chars[termStart])
                && Chars.isSyllable(chars[termStart + 1])
                && Chars.isSyllable(chars[termEnd - 2])
                && Chars.isSyllable(chars[termEnd - 1]);
    }

    Role role() {
        return word.role(morpheme);
    }

    /** Whether only spaces and punctuation stand between this unit, which ends its morpheme, and the next. */
    boolean touches(Units next) {
        return end >= next.start || (!word.isFollowedByHangul(morpheme) && !next.followsFunctionWord);
    }
}
