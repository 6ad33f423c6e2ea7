package org.jeoul.korean.evidence;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.evidence.OtherReadingAttribute.OtherReading;

/** A morpheme of a short text, such as a query or a rule, with its offsets and its other readings. */
public record Position(String term, Tag tag, int start, int end, List<OtherReading> others) {
    /** Reads and closes a stream of morphemes. */
    public static List<Position> all(TokenStream morphemes) throws IOException {
        try (morphemes) {
            morphemes.reset();
            List<Position> positions = rest(morphemes);
            morphemes.end();
            return positions;
        }
    }

    static List<Position> rest(TokenStream morphemes) throws IOException {
        CharTermAttribute term = morphemes.getAttribute(CharTermAttribute.class);
        TypeAttribute type = morphemes.getAttribute(TypeAttribute.class);
        OffsetAttribute offsets = morphemes.getAttribute(OffsetAttribute.class);
        OtherReadingAttribute others = OtherReadingAttribute.addTo(morphemes);
        List<Position> positions = new ArrayList<>();
        while (morphemes.incrementToken()) {
            positions.add(new Position(
                    term.toString(),
                    Tag.valueOf(type.type()),
                    offsets.startOffset(),
                    offsets.endOffset(),
                    others.all()));
        }
        return positions;
    }

    /** The noun that a verb form may also be, or else the term: 하자 is "defect" as well as "let's". */
    String asNoun() {
        for (OtherReading other : others) {
            if (tag.isPredicate() && other.tag().isNoun() && other.term().length() > term.length()) {
                return other.term();
            }
        }
        return term;
    }
}
