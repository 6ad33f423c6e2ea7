package org.jeoul.korean.evidence;

import java.io.IOException;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.util.AttributeFactory;
import org.jeoul.korean.rules.Rules;
import org.jeoul.korean.word.Word;
import org.jeoul.korean.word.WordReader;

/** Reads analysed words. Subclasses turn them into tokens. */
public abstract class WordTokenizer extends Tokenizer {
    final CharTermAttribute term = addAttribute(CharTermAttribute.class);
    private final OffsetAttribute offsets = addAttribute(OffsetAttribute.class);

    final WordReader words;
    Word word = Word.NONE;
    int wordOffset;

    WordTokenizer(AttributeFactory factory, Rules rules) {
        super(factory);
        words = new WordReader(rules);
    }

    /** Moves to the next word; false at the end of the text. */
    final boolean nextWord() throws IOException {
        boolean found = words.next();
        word = words.word();
        wordOffset = words.offset();
        return found;
    }

    final void copyMorpheme(int index) {
        term.copyBuffer(word.chars(), word.termStart(index), word.termEnd(index) - word.termStart(index));
        setOffsets(wordOffset + word.start(index), wordOffset + word.end(index));
    }

    final void setOffsets(int start, int end) {
        offsets.setOffset(correctOffset(start), correctOffset(end));
    }

    @Override
    public void reset() throws IOException {
        super.reset();
        words.reset(input);
        word = Word.NONE;
    }

    @Override
    public void end() throws IOException {
        super.end();
        setOffsets(words.length(), words.length());
    }
}
