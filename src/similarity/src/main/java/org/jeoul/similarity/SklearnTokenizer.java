package org.jeoul.similarity;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.UUID;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.util.UnicodeUtil;

/** The tokens of {@link SklearnAnalyzer}, in the order of their first word and then of their length. */
final class SklearnTokenizer extends Tokenizer {
    private static final int READ_SIZE = 4096;
    private static final int KEPT_OF_OVERLONG_TERM = 64;

    private record Word(int start, int end) {}

    private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
    private final OffsetAttribute offsets = addAttribute(OffsetAttribute.class);
    private final int minWords;
    private final int maxWords;
    private final char[] readBuffer = new char[READ_SIZE];

    /** Held whole, since the lower case of a sigma depends on what follows at any distance. */
    private final StringBuilder text = new StringBuilder();

    private final ArrayDeque<Word> gram = new ArrayDeque<>();
    private int position;

    SklearnTokenizer(int minWords, int maxWords) {
        this.minWords = minWords;
        this.maxWords = maxWords;
    }

    @Override
    public void reset() throws IOException {
        super.reset();
        text.setLength(0);
        gram.clear();
        position = 0;
    }

    @Override
    public boolean incrementToken() throws IOException {
        clearAttributes();
        if (position == 0) {
            for (int count; (count = input.read(readBuffer)) >= 0; ) {
                text.append(readBuffer, 0, count);
            }
        }
        if (!nextGram()) {
            return false;
        }
        for (Word word : gram) {
            appendInLowerCase(word);
        }
        shortenIfOverlong();
        offsets.setOffset(
                correctOffset(gram.getFirst().start()),
                correctOffset(gram.getLast().end()));
        return true;
    }

    /** Grows the n-gram by a word if it can, and else moves to the shortest one that starts a word later. */
    private boolean nextGram() {
        if (gram.size() >= minWords) {
            if (gram.size() < maxWords && addWord()) {
                return true;
            }
            gram.removeFirst();
            while (gram.size() > minWords) {
                position = gram.removeLast().start();
            }
        }
        while (gram.size() < minWords) {
            if (!addWord()) {
                return false;
            }
        }
        return true;
    }

    private boolean addWord() {
        while (position < text.length()) {
            int start = position;
            int end = position;
            int characters = 0;
            while (position < text.length()) {
                int codePoint = text.codePointAt(position);
                position += Character.charCount(codePoint);
                if (!PythonText.isWordCharacter(codePoint)) {
                    break;
                }
                end = position;
                characters++;
                if (codePoint == PythonText.CAPITAL_I_WITH_DOT) {
                    break;
                }
            }
            if (characters >= 2) {
                gram.addLast(new Word(start, end));
                return true;
            }
        }
        return false;
    }

    private void appendInLowerCase(Word word) {
        if (term.length() > 0) {
            term.append(' ');
        }
        int length = term.length();
        // A code point and its simple lower case take the same number of chars.
        char[] buffer = term.resizeBuffer(length + word.end() - word.start());
        for (int i = word.start(); i < word.end(); ) {
            int chars = Character.toChars(PythonText.lowerAt(text, i), buffer, length);
            length += chars;
            i += chars;
        }
        term.setLength(length);
    }

    private void shortenIfOverlong() {
        if (term.length() > IndexWriter.MAX_TERM_LENGTH / UnicodeUtil.MAX_UTF8_BYTES_PER_CHAR) {
            String whole = term.toString();
            byte[] bytes = whole.getBytes(StandardCharsets.UTF_8);
            if (bytes.length > IndexWriter.MAX_TERM_LENGTH) {
                term.setLength(whole.offsetByCodePoints(0, KEPT_OF_OVERLONG_TERM));
                term.append('…').append(UUID.nameUUIDFromBytes(bytes).toString());
            }
        }
    }

    @Override
    public void end() throws IOException {
        super.end();
        int finalOffset = correctOffset(text.length());
        offsets.setOffset(finalOffset, finalOffset);
    }

    @Override
    public void close() throws IOException {
        super.close();
        text.setLength(0);
        if (text.capacity() > 4 * READ_SIZE) {
            text.trimToSize();
        }
    }
}
