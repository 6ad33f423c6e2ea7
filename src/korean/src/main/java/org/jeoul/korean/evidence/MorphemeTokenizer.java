package org.jeoul.korean.evidence;

import java.io.IOException;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.apache.lucene.util.AttributeFactory;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.evidence.OtherReadingAttribute.OtherReading;
import org.jeoul.korean.rules.Rules;
import org.jeoul.korean.text.Chars;
import org.jeoul.korean.word.Role;

/** Gives the kept morphemes at consecutive positions, with their tags as token types. */
public final class MorphemeTokenizer extends WordTokenizer {
    private final TypeAttribute type = addAttribute(TypeAttribute.class);
    private final OtherReadingAttribute otherReadings = OtherReadingAttribute.addTo(this);
    private int index;

    public MorphemeTokenizer(AttributeFactory factory, Rules rules) {
        super(factory, rules);
    }

    @Override
    public boolean incrementToken() throws IOException {
        for (index++; index >= word.morphemeCount(); index = 0) {
            if (!nextWord()) {
                return false;
            }
        }
        clearAttributes();
        term.copyBuffer(word.chars(), word.termStart(index), word.termEnd(index) - word.termStart(index));
        type.setType(word.tag(index).name());
        setOffsets(wordOffset + word.start(index), wordOffset + word.end(index));
        for (int i = word.morphemeCount(); i < word.tokenCount(); i++) {
            if (word.isStackedOn(i, index) && (word.role(i) != Role.LONE_READING || words.isOnlyWord())) {
                otherReadings.add(new OtherReading(word.term(i), word.tag(i), word.role(i)));
            }
        }
        return true;
    }

    @Override
    public float weight() {
        return word.role(index).weight();
    }

    /** One syllable of a longer word, such as the 차 of 자동차. */
    @Override
    public boolean isOptional() {
        return term.length() == 1
                && Chars.isSyllable(term.charAt(0))
                && !word.tag(index).isPredicate()
                && (joinsNext(index - 1) || joinsNext(index));
    }

    private boolean joinsNext(int morpheme) {
        return morpheme >= 0
                && morpheme + 1 < word.morphemeCount()
                && word.end(morpheme) == word.start(morpheme + 1)
                && word.tag(morpheme + 1) != Tag.XSN;
    }
}
