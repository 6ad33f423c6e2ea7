package org.jeoul.korean;

/** Steps through the units of a word's morphemes: each syllable, and each number or foreign word as a whole. */
final class Units {
    private Word word = WordTokenizer.NO_WORD;
    private int wordOffset;
    private int morpheme;
    private int termEnd;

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
        int termStart = word.termStart(morpheme);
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
        } while (word.tag(morpheme) == Tag.SY); // C++ repeats the C before it
        from = word.termStart(morpheme);
        termEnd = word.termEnd(morpheme);
        return true;
    }

    Role role() {
        return word.role(morpheme);
    }
}
