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
import org.jeoul.korean.word.Role;
import org.jeoul.korean.word.Word;
import org.jeoul.korean.word.WordReader;

/** A morpheme of a short text, such as a query or a rule, with its offsets and its other readings. */
public record Position(String term, Tag tag, int start, int end, List<OtherReading> others) {
    /** A morpheme of the reader's current word. */
    public static Position of(WordReader words, int morpheme) {
        Word word = words.word();
        return new Position(
                word.term(morpheme),
                word.tag(morpheme),
                words.offset() + word.start(morpheme),
                words.offset() + word.end(morpheme),
                otherReadings(words, morpheme));
    }

    static List<OtherReading> otherReadings(WordReader words, int morpheme) {
        Word word = words.word();
        List<OtherReading> others = List.of();
        for (int i = word.morphemeCount(); i < word.tokenCount(); i++) {
            if (word.isStackedOn(i, morpheme) && (word.role(i) != Role.LONE_READING || words.isOnlyWord())) {
                others = new ArrayList<>(others);
                others.add(new OtherReading(
                        word.term(i),
                        word.tag(i),
                        word.role(i),
                        words.offset() + word.start(i),
                        words.offset() + word.end(i)));
            }
        }
        return others;
    }

    /** Reads and closes a stream of morphemes. */
    static List<Position> all(TokenStream morphemes) throws IOException {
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

    /** The noun that a verb form may also be, or else this: 하자 is "defect" as well as "let's". */
    public Position asNoun() {
        for (OtherReading other : others) {
            if (tag.isPredicate() && other.tag().isNoun() && other.term().length() > term.length()) {
                return new Position(other.term(), other.tag(), other.start(), other.end(), List.of());
            }
        }
        return this;
    }
}
