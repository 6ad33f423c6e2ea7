package org.jeoul.korean.evidence;

import java.io.IOException;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.apache.lucene.util.AttributeFactory;
import org.jeoul.korean.rules.Rules;
import org.jeoul.korean.text.Chars;
import org.jeoul.korean.word.Role;

/**
 * Joins neighbouring units ("bigram"), across spaces and dropped particles so that spacing makes no difference. Where
 * two morphemes of several units meet, it joins two characters of each ("pair"). It adds each word's codes ("code") and heads
 * ("head").
 */
public final class BigramTokenizer extends WordTokenizer {
    /** A bigram across two morphemes says less than one inside a morpheme. */
    private static final float JOINT_WEIGHT = 0.5f;
    /** A longer code says more, up to this length. */
    private static final int FULL_CODE_LENGTH = 8;

    private final TypeAttribute type = addAttribute(TypeAttribute.class);
    private final Units previous = new Units();
    private final Units current = new Units();
    private boolean hasCurrent;
    /** The next of the word's tokens after its morphemes. */
    private int extra;

    private int lastStart;
    private float weight;
    private boolean optional;

    public BigramTokenizer(AttributeFactory factory, Rules rules) {
        super(factory, rules);
    }

    @Override
    public boolean incrementToken() throws IOException {
        while (true) {
            hasCurrent = hasCurrent || current.next();
            // Offsets must not go backwards, so an extra goes before the first bigram that starts later.
            if (extra < word.tokenCount() && (!hasCurrent || wordOffset + word.start(extra) < previous.start)) {
                Role role = word.role(extra++);
                if (!role.isStacked()) {
                    emitExtra(extra - 1);
                    return true;
                }
            } else if (hasCurrent && previous.length == 0) {
                advance();
            } else if (hasCurrent) {
                emitJoined();
                advance();
                return true;
            } else if (nextWord()) {
                current.reset(word, wordOffset);
                extra = word.morphemeCount();
            } else {
                return false;
            }
        }
    }

    private void advance() {
        previous.copyFrom(current);
        hasCurrent = false;
    }

    private void emitExtra(int token) {
        clearAttributes();
        term.copyBuffer(word.chars(), word.termStart(token), word.termEnd(token) - word.termStart(token));
        type.setType(word.role(token) == Role.CODE ? "code" : word.role(token) == Role.HEAD ? "head" : "bigram");
        emitAt(wordOffset + word.start(token), wordOffset + word.end(token));
        weight = word.role(token).weight();
        weight *= word.role(token) == Role.CODE ? Math.min(term.length(), FULL_CODE_LENGTH) : 1;
        optional = word.role(token) == Role.LOST_BIGRAM;
    }

    private void emitJoined() {
        weight = Math.min(previous.role().weight(), current.role().weight());
        if (current.startsMorpheme() && previous.isInLongMorpheme() && current.isInLongMorpheme()) {
            join(previous.termEnd - 2, previous.termEnd, current.termStart, current.termStart + 2);
            type.setType("pair");
            emitAt(previous.start, current.end); // an earlier start would put offsets out of order
            optional = false;
        } else {
            join(previous.from, previous.from + previous.length, current.from, current.from + current.length);
            type.setType("bigram");
            emitAt(previous.start, current.end);
            weight *= current.startsMorpheme() ? JOINT_WEIGHT : 1;
            // The 동차 of 자동차 must not find 전동차, but 물값 has nothing else to find 물 값 by.
            optional = current.startsMorpheme() && !(previous.isWholeMorpheme() && current.isWholeMorpheme());
        }
    }

    private void join(int leftFrom, int leftTo, int rightFrom, int rightTo) {
        int leftLength = leftTo - leftFrom;
        int rightLength = rightTo - rightFrom;
        clearAttributes();
        char[] joined = term.resizeBuffer(leftLength + 1 + rightLength);
        System.arraycopy(previous.chars, leftFrom, joined, 0, leftLength);
        int length = leftLength;
        if (Chars.isDigit(joined[length - 1]) && Chars.isDigit(current.chars[rightFrom])) {
            joined[length++] = ' ';
        }
        System.arraycopy(current.chars, rightFrom, joined, length, rightLength);
        term.setLength(length + rightLength);
    }

    private void emitAt(int start, int end) {
        lastStart = Math.max(lastStart, start);
        setOffsets(lastStart, Math.max(lastStart, end));
    }

    @Override
    public float weight() {
        return weight;
    }

    @Override
    public boolean isOptional() {
        return optional;
    }

    @Override
    public void reset() throws IOException {
        super.reset();
        current.reset(word, 0);
        advance();
        previous.start = 0;
        extra = 0;
        lastStart = 0;
    }
}
