package org.jeoul.experiments.index;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.ko.tokenattributes.PartOfSpeechAttribute;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionLengthAttribute;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;

/**
 * A term where it stands in a text.
 *
 * @param tag the part of speech for Korean, otherwise Lucene's token type
 * @param start the offset of its first character
 * @param end the offset after its last character
 */
public record Token(String term, String tag, int position, int start, int end) {
    /** Every token that an analyzer finds in a text. */
    public static List<Token> all(Analyzer analyzer, String text) throws IOException {
        return read(analyzer.tokenStream(SearchIndex.CONTENTS, text));
    }

    /** The same for a query, to which an analyzer may add synonyms. */
    public static List<Token> ofQuery(Analyzer analyzer, String text) throws IOException {
        TokenStream stream = analyzer.tokenStream(SearchIndex.CONTENTS, text);
        stream.addAttribute(PositionLengthAttribute.class); // as a query parser does
        return read(stream);
    }

    private static List<Token> read(TokenStream stream) throws IOException {
        List<Token> tokens = new ArrayList<>();
        try (stream) {
            CharTermAttribute term = stream.addAttribute(CharTermAttribute.class);
            OffsetAttribute offsets = stream.addAttribute(OffsetAttribute.class);
            PositionIncrementAttribute increment = stream.addAttribute(PositionIncrementAttribute.class);
            TypeAttribute type = stream.addAttribute(TypeAttribute.class);
            PartOfSpeechAttribute speech = stream.getAttribute(PartOfSpeechAttribute.class);
            stream.reset();
            int position = -1;
            while (stream.incrementToken()) {
                position += increment.getPositionIncrement();
                String tag = speech != null && speech.getLeftPOS() != null
                        ? speech.getLeftPOS().name()
                        : type.type();
                tokens.add(new Token(term.toString(), tag, position, offsets.startOffset(), offsets.endOffset()));
            }
            stream.end();
        }
        return tokens;
    }
}
