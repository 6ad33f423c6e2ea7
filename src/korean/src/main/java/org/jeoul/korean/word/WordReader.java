package org.jeoul.korean.word;

import static org.jeoul.korean.rules.Rules.MAX_WORD_LENGTH;

import java.io.IOException;
import java.io.Reader;
import org.jeoul.korean.rules.Rules;
import org.jeoul.korean.text.Chars;
import org.jeoul.korean.text.Punctuation;
import org.jspecify.annotations.Nullable;

/** Cuts text into words at spaces and punctuation, and has each word analysed or recalled. Not thread-safe. */
public final class WordReader {
    /** Morphemes this close to the cut in an overlong word are analysed again with what follows. */
    private static final int OVERLAP = 24;

    private final Rules rules;
    private final SpacedAmounts amounts = new SpacedAmounts();
    private @Nullable WordAnalyzer analyzer;

    private final char[] buffer;
    private Reader input = Reader.nullReader();
    private int bufferOffset;
    private int position;
    private int limit;
    private boolean exhausted;
    private int wordCount;

    private Word word = Word.NONE;
    private int wordOffset;

    public WordReader(Rules rules) {
        this.rules = rules;
        this.buffer = new char[8 * MAX_WORD_LENGTH];
    }

    /** A reader for one text that is in memory. */
    public WordReader(Rules rules, String text) {
        this.rules = rules;
        this.buffer = text.toCharArray();
        this.limit = buffer.length;
        this.exhausted = true;
    }

    /** Goes to the end of the text without analysing it. */
    public void skipRest() throws IOException {
        for (position = limit; !exhausted; position = limit) {
            fill();
        }
    }

    public void reset(Reader input) {
        this.input = input;
        bufferOffset = 0;
        position = 0;
        limit = 0;
        exhausted = false;
        wordCount = 0;
        word = Word.NONE;
        amounts.reset();
    }

    public Word word() {
        return word;
    }

    /** Where the current word starts in the text. */
    public int offset() {
        return wordOffset;
    }

    /** The length of the text, once it has been read. */
    public int length() {
        return bufferOffset + limit;
    }

    /** Moves to the next word; false at the end of the text. */
    public boolean next() throws IOException {
        skipGap();
        if (position == limit) {
            word = Word.NONE;
            return false;
        }
        int end = position + 1;
        int longest = Math.min(limit, position + MAX_WORD_LENGTH);
        while (end < longest && !endsWord(end)) {
            end++;
        }
        if (end == longest && end < limit && !endsWord(end)) {
            end = cut(end);
        }
        word = amounts.join(recall(position, end), buffer, position, end, limit);
        wordOffset = bufferOffset + position;
        position = end;
        wordCount++;
        return true;
    }

    /** Skips spaces and punctuation, except a closing mark that ties a particle to the last word: 「민법」에. */
    private void skipGap() throws IOException {
        boolean isTied = wordCount > 0;
        while (true) {
            while (limit - position <= MAX_WORD_LENGTH + SpacedAmounts.LOOK_AHEAD && !exhausted) {
                fill();
            }
            if (position == limit || !isGap(buffer[position])) {
                return;
            }
            isTied &= Punctuation.takesParticle(buffer[position]);
            if (isTied && position + 1 < limit && !isGap(buffer[position + 1])) {
                return;
            }
            position++;
        }
    }

    private boolean isGap(char c) {
        return !Chars.isHangul(c) && (Chars.isSpace(c) || rules.punctuation().contains(c));
    }

    /** Punctuation after anything but Hangul may belong to a number or a code. */
    private boolean endsWord(int at) {
        return isGap(buffer[at]) && (Chars.isSpace(buffer[at]) || Chars.endsHangul(buffer[at - 1]));
    }

    /** Whether the current word is all of the text. */
    public boolean isOnlyWord() {
        for (int i = position; wordCount == 1 && i < limit; i++) {
            if (!isGap(buffer[i])) {
                return false;
            }
        }
        return wordCount == 1 && exhausted;
    }

    private void fill() throws IOException {
        System.arraycopy(buffer, position, buffer, 0, limit - position);
        bufferOffset += position;
        limit -= position;
        position = 0;
        int read = input.read(buffer, limit, buffer.length - limit);
        exhausted = read < 0;
        limit += Math.max(read, 0);
    }

    /** Where to end a word that goes on past {@code end}: before a morpheme, if one starts in its second half. */
    private int cut(int end) {
        Word window = analyze(position, end);
        for (int i = window.morphemeCount() - 1; i >= 0 && window.start(i) > MAX_WORD_LENGTH / 2; i--) {
            if (window.start(i) <= MAX_WORD_LENGTH - OVERLAP) {
                return position + window.start(i);
            }
        }
        return Character.isHighSurrogate(buffer[end - 1]) ? end - 1 : end;
    }

    private Word recall(int start, int end) {
        Word known = WordCache.SHARED.get(rules.id(), buffer, start, end);
        if (known == null) {
            known = analyze(start, end);
            WordCache.SHARED.put(rules.id(), buffer, start, end, known);
        }
        return known;
    }

    private Word analyze(int start, int end) {
        if (analyzer == null) {
            analyzer = new WordAnalyzer(rules); // the first one loads Nori's dictionary
        }
        return analyzer.analyze(new String(buffer, start, end - start));
    }
}
