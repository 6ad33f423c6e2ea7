package org.jeoul.korean.evidence;

import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.jeoul.korean.text.Chars;
import org.jeoul.korean.word.Role;
import org.jeoul.korean.word.Word;

/**
 * Steps through the terms of the bigram field, for documents and queries alike. It joins neighbouring units across
 * spaces, so that spacing makes no difference.
 */
public final class Bigrams {
    /** What a term is made of. */
    public enum Kind {
        /** Two units of one morpheme. */
        INNER("bigram"),
        /** The units on either side of a joint between morphemes. */
        JOINT("bigram"),
        /** Two syllables from each side of a joint between longer morphemes, even across a particle. */
        PAIR("pair"),
        CODE("code"),
        HEAD("head"),
        LOST("bigram");

        final String tokenType;

        Kind(String tokenType) {
            this.tokenType = tokenType;
        }
    }

    private final CharTermAttribute term;
    private final Units previous = new Units();
    private final Units current = new Units();
    private Word word = Word.NONE;
    private int wordOffset;
    private boolean hasCurrent;
    /** The next of the word's tokens after its morphemes. */
    private int extra;

    private Kind kind = Kind.INNER;
    private boolean isDescriptive;
    private int start;
    private int end;

    /** Each term is written into this attribute. */
    public Bigrams(CharTermAttribute term) {
        this.term = term;
    }

    void reset() {
        feed(Word.NONE, 0);
        advance();
        previous.start = 0;
        start = 0;
    }

    /** Goes on with the next word of the text, once {@link #next} has returned false. */
    public void feed(Word word, int wordOffset) {
        this.word = word;
        this.wordOffset = wordOffset;
        current.reset(word, wordOffset);
        extra = word.morphemeCount();
    }

    public boolean next() {
        while (true) {
            hasCurrent = hasCurrent || current.next();
            // Offsets must not go backwards, so an extra goes before the first bigram that starts later.
            if (extra < word.tokenCount() && (!hasCurrent || wordOffset + word.start(extra) < previous.start)) {
                if (!word.role(extra++).isStacked()) {
                    copyExtra(extra - 1);
                    return true;
                }
            } else if (hasCurrent) {
                boolean isJoined = previous.length > 0 && join();
                advance();
                if (isJoined) {
                    return true;
                }
            } else {
                return false;
            }
        }
    }

    public Kind kind() {
        return kind;
    }

    /** Whether a verb, an adverb or a modifier is part of the term. */
    public boolean isDescriptive() {
        return isDescriptive;
    }

    /** Whether an {@link Kind#INNER} term is all of its morpheme. */
    public boolean isWholeMorpheme() {
        return previous.termEnd - previous.termStart == term.length();
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    private void advance() {
        previous.copyFrom(current);
        hasCurrent = false;
    }

    private void copyExtra(int token) {
        term.copyBuffer(word.chars(), word.termStart(token), word.termEnd(token) - word.termStart(token));
        Role role = word.role(token);
        kind = role == Role.CODE ? Kind.CODE : role == Role.HEAD ? Kind.HEAD : Kind.LOST;
        isDescriptive = false;
        setOffsets(wordOffset + word.start(token), wordOffset + word.end(token));
    }

    private boolean join() {
        if (current.startsMorpheme() && previous.isInLongMorpheme() && current.isInLongMorpheme()) {
            kind = Kind.PAIR;
            join(previous.termEnd - 2, previous.termEnd, current.termStart, current.termStart + 2);
        } else if (current.startsMorpheme() && !previous.touches(current)) {
            return false; // 아이가 폰을 does not hold 아이폰
        } else {
            kind = current.startsMorpheme() ? Kind.JOINT : Kind.INNER;
            join(previous.from, previous.from + previous.length, current.from, current.from + current.length);
        }
        isDescriptive = previous.role() == Role.DESCRIPTIVE || current.role() == Role.DESCRIPTIVE;
        setOffsets(previous.start, current.end); // for a pair, an earlier start would put offsets out of order
        return true;
    }

    private void join(int leftFrom, int leftTo, int rightFrom, int rightTo) {
        int leftLength = leftTo - leftFrom;
        int rightLength = rightTo - rightFrom;
        char[] joined = term.resizeBuffer(leftLength + 1 + rightLength);
        System.arraycopy(previous.chars, leftFrom, joined, 0, leftLength);
        int length = leftLength;
        if (Chars.isDigit(joined[length - 1]) && Chars.isDigit(current.chars[rightFrom])) {
            joined[length++] = ' ';
        }
        System.arraycopy(current.chars, rightFrom, joined, length, rightLength);
        term.setLength(length + rightLength);
    }

    private void setOffsets(int from, int to) {
        start = Math.max(start, from);
        end = Math.max(start, to);
    }
}
