package org.jeoul.korean;

import java.util.Arrays;
import java.util.List;

/**
 * The analysis of one word, packed into an array so that a million of them fit in a cache. Its tokens
 * are its morphemes in order, then its codes and heads in order. Immutable.
 */
final class Word {
    /** Offsets within a word take one byte. */
    static final int MAX_LENGTH = 255;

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

    int morphemeCount() {
        return morphemeCount;
    }

    int tokenCount() {
        return tokenCount;
    }

    Tag tag(int token) {
        return Tag.of(data[field(token, KIND)] >>> 8);
    }

    Role role(int token) {
        return Role.of(data[field(token, KIND)] & 0xFF);
    }

    int start(int token) {
        return data[field(token, SPAN)] >>> 8;
    }

    int end(int token) {
        return data[field(token, SPAN)] & 0xFF;
    }

    /** The array that {@link #termStart} and {@link #termEnd} point into. */
    char[] chars() {
        return data;
    }

    int termStart(int token) {
        return token == 0 ? field(tokenCount, 0) : termEnd(token - 1);
    }

    int termEnd(int token) {
        return data[field(token, TERM_END)];
    }

    String term(int token) {
        return new String(data, termStart(token), termEnd(token) - termStart(token));
    }
}
