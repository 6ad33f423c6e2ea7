package org.jeoul.korean;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.util.AttributeFactory;
import org.jspecify.annotations.Nullable;

/** Cuts text into words and has each word analysed or recalled. Subclasses turn the words into tokens. */
abstract class WordTokenizer extends Tokenizer {
    static final Word NO_WORD = new Word(0, "", List.of(), 0);
    /** Morphemes this close to the cut in an overlong word are analysed again with what follows. */
    private static final int OVERLAP = 24;

    final CharTermAttribute term = addAttribute(CharTermAttribute.class);
    private final OffsetAttribute offsets = addAttribute(OffsetAttribute.class);

    private final Rules rules;
    private @Nullable WordAnalyzer analyzer;

    private final char[] buffer = new char[8 * Word.MAX_LENGTH];
    private int bufferOffset;
    private int position;
    private int limit;
    private boolean exhausted;
    private int wordCount;

    Word word = NO_WORD;
    int wordOffset;

    WordTokenizer(AttributeFactory factory, Rules rules) {
        super(factory);
        this.rules = rules;
    }

    /** The weight of the current token in a query, within its kind of evidence. */
    abstract float weight();

    /** Whether the current token is too little to make a hit alone. */
    abstract boolean isOptional();

    /** Moves to the next word; false at the end of the text. */
    final boolean nextWord() throws IOException {
        skipGap();
        if (position == limit) {
            word = NO_WORD;
            return false;
        }
        int end = position + 1;
        int longest = Math.min(limit, position + Word.MAX_LENGTH);
        while (end < longest && !endsWord(end)) {
            end++;
        }
        if (end == longest && end < limit && !endsWord(end)) {
            end = cut(end);
        }
        word = recall(position, end);
        wordOffset = bufferOffset + position;
        position = end;
        wordCount++;
        return true;
    }

    /** Skips spaces and punctuation, except a closing mark that ties a particle to the last word: 「민법」에. */
    private void skipGap() throws IOException {
        boolean isTied = wordCount > 0;
        while (true) {
            while (limit - position <= Word.MAX_LENGTH && !exhausted) {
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
    final boolean isOnlyWord() {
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
    private int cut(int end) throws IOException {
        Word window = analyze(position, end);
        for (int i = window.morphemeCount() - 1; i >= 0 && window.start(i) > Word.MAX_LENGTH / 2; i--) {
            if (window.start(i) <= Word.MAX_LENGTH - OVERLAP) {
                return position + window.start(i);
            }
        }
        return Character.isHighSurrogate(buffer[end - 1]) ? end - 1 : end;
    }

    private Word recall(int start, int end) throws IOException {
        Word known = WordCache.SHARED.get(rules.id(), buffer, start, end);
        if (known == null) {
            known = analyze(start, end);
            WordCache.SHARED.put(rules.id(), buffer, start, end, known);
        }
        return known;
    }

    private Word analyze(int start, int end) throws IOException {
        if (analyzer == null) {
            analyzer = new WordAnalyzer(rules); // the first one loads Nori's dictionary
        }
        return analyzer.analyze(new String(buffer, start, end - start));
    }

    final void setOffsets(int start, int end) {
        offsets.setOffset(correctOffset(start), correctOffset(end));
    }

    @Override
    public void reset() throws IOException {
        super.reset();
        bufferOffset = 0;
        position = 0;
        limit = 0;
        exhausted = false;
        wordCount = 0;
        word = NO_WORD;
    }

    @Override
    public void end() throws IOException {
        super.end();
        setOffsets(bufferOffset + limit, bufferOffset + limit);
    }
}
