package org.jeoul.korean.word;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.text.Chars;

/**
 * The analysis of one word, packed into an array so that a million of them fit in a cache. Its tokens
 * are its morphemes in order, then all else in order. Immutable.
 */
public final class Word {
    public static final Word NONE = new Word(0, "", List.of(), 0);

    /** A token before it is packed, with offsets into the word as written. */
    record Token(String term, Tag tag, Role role, int start, int end) {}

    private static final int KIND = 0;
    private static final int SPAN = 1;
    private static final int TERM_END = 2;
    private static final int TOKEN_SIZE = 3;

    private final long rulesId;
    /** The word as written, then the fields of each token, then the terms. */
    private final char[] data;

    private final short length;
    private final short morphemeCount;
    private final short tokenCount;

    @SuppressWarnings("EnumOrdinal") // the ordinals never leave this JVM
    Word(long rulesId, String written, List<Token> tokens, int morphemeCount) {
        this.rulesId = rulesId;
        this.length = (short) written.length();
        this.morphemeCount = (short) morphemeCount;
        this.tokenCount = (short) tokens.size();
        int termEnd = field(tokenCount, 0);
        int size = termEnd;
        for (Token token : tokens) {
            size += token.term.length();
        }
        data = new char[size];
        written.getChars(0, length, data, 0);
        for (int i = 0; i < tokenCount; i++) {
            Token token = tokens.get(i);
            token.term.getChars(0, token.term.length(), data, termEnd);
            termEnd += token.term.length();
            data[field(i, KIND)] = (char) (token.tag.ordinal() << 8 | token.role.ordinal());
            data[field(i, SPAN)] = (char) (token.start << 8 | token.end);
            data[field(i, TERM_END)] = (char) termEnd;
        }
    }

    private int field(int token, int field) {
        return length + token * TOKEN_SIZE + field;
    }

    boolean is(long rulesId, char[] text, int start, int end) {
        return length == end - start && this.rulesId == rulesId && Arrays.equals(data, 0, length, text, start, end);
    }

    /** An upper bound on the heap that this object and its array take. */
    int bytes() {
        return 64 + 2 * data.length;
    }

    public int morphemeCount() {
        return morphemeCount;
    }

    public int tokenCount() {
        return tokenCount;
    }

    public Tag tag(int token) {
        return Tag.of(data[field(token, KIND)] >>> 8);
    }

    public Role role(int token) {
        return Role.of(data[field(token, KIND)] & 0xFF);
    }

    public int start(int token) {
        return data[field(token, SPAN)] >>> 8;
    }

    public int end(int token) {
        return data[field(token, SPAN)] & 0xFF;
    }

    /** The array that {@link #termStart} and {@link #termEnd} point into. */
    public char[] chars() {
        return data;
    }

    public int termStart(int token) {
        return token == 0 ? field(tokenCount, 0) : termEnd(token - 1);
    }

    public int termEnd(int token) {
        return data[field(token, TERM_END)];
    }

    public String term(int token) {
        return new String(data, termStart(token), termEnd(token) - termStart(token));
    }

    /** Whether Hangul is written straight after this morpheme. */
    public boolean isFollowedByHangul(int morpheme) {
        int end = end(morpheme);
        return end < length && (Chars.isHangul(data[end]) || Chars.isInitialJamo(data[end]));
    }

    public String written() {
        return new String(data, 0, length);
    }

    /** Whether this token is another reading or spelling that stands at the position of this morpheme. */
    public boolean isStackedOn(int token, int morpheme) {
        return role(token).isStacked()
                && (morpheme == 0 || start(token) >= start(morpheme))
                && (morpheme + 1 == morphemeCount || start(token) < start(morpheme + 1));
    }

    /** A copy with a number stacked on one morpheme. */
    Word withAmount(int morpheme, String amount) {
        List<Token> tokens = new ArrayList<>();
        for (int i = 0; i < tokenCount; i++) {
            tokens.add(new Token(term(i), tag(i), role(i), start(i), end(i)));
        }
        tokens.add(new Token(amount, Tag.SN, Role.SPELLING, start(morpheme), end(morpheme)));
        return new Word(rulesId, written(), tokens, morphemeCount);
    }
}
