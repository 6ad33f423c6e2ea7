package org.jeoul.korean;

import java.io.IOException;
import org.apache.lucene.util.AttributeFactory;

/**
 * Gives each pair of neighbouring units, across spaces and dropped particles, so that spacing makes no difference; and
 * each word's codes and heads.
 */
final class BigramTokenizer extends WordTokenizer {
    private final Units units = new Units();
    /** The next of the word's codes and heads. */
    private int extra;

    private boolean hasUnit;
    private char[] previousChars = units.chars;
    private int previousFrom;
    private int previousLength;
    private int previousStart;
    private int lastStart;
    private Role previousRole = Role.CONTENT;
    private float weight;

    BigramTokenizer(AttributeFactory factory, Rules rules) {
        super(factory, rules);
    }

    @Override
    public boolean incrementToken() throws IOException {
        while (true) {
            hasUnit = hasUnit || units.next();
            // Offsets must not go backwards, so an extra goes before the first bigram that starts later.
            if (extra < word.tokenCount() && (!hasUnit || wordOffset + word.start(extra) < previousStart)) {
                emitExtra();
                return true;
            }
            if (hasUnit) {
                boolean isPair = previousLength > 0;
                if (isPair) {
                    emitBigram();
                }
                rememberUnit();
                if (isPair) {
                    return true;
                }
            } else if (nextWord()) {
                units.reset(word, wordOffset);
                extra = word.morphemeCount();
            } else {
                return false;
            }
        }
    }

    private void emitExtra() {
        clearAttributes();
        term.copyBuffer(word.chars(), word.termStart(extra), word.termEnd(extra) - word.termStart(extra));
        emitAt(wordOffset + word.start(extra), wordOffset + word.end(extra));
        weight = word.role(extra++).weight();
    }

    private void emitBigram() {
        clearAttributes();
        char[] bigram = term.resizeBuffer(previousLength + 1 + units.length);
        System.arraycopy(previousChars, previousFrom, bigram, 0, previousLength);
        int length = previousLength;
        if (Chars.isDigit(bigram[length - 1]) && Chars.isDigit(units.chars[units.from])) {
            bigram[length++] = ' ';
        }
        System.arraycopy(units.chars, units.from, bigram, length, units.length);
        term.setLength(length + units.length);
        emitAt(previousStart, units.end);
        weight = Math.min(previousRole.weight(), units.role().weight());
    }

    private void emitAt(int start, int end) {
        lastStart = Math.max(lastStart, start);
        setOffsets(lastStart, Math.max(lastStart, end));
    }

    private void rememberUnit() {
        previousChars = units.chars;
        previousFrom = units.from;
        previousLength = units.length;
        previousStart = units.start;
        previousRole = units.role();
        hasUnit = false;
    }

    @Override
    float weight() {
        return weight;
    }

    @Override
    boolean isOptional() {
        return false;
    }

    @Override
    public void reset() throws IOException {
        super.reset();
        units.reset(word, 0);
        extra = 0;
        hasUnit = false;
        previousLength = 0;
        previousStart = 0;
        lastStart = 0;
    }
}
