package org.jeoul.korean;

import java.io.IOException;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.apache.lucene.util.AttributeFactory;

/** Gives the kept morphemes at consecutive positions, with their tags as token types. */
final class MorphemeTokenizer extends WordTokenizer {
    private final TypeAttribute type = addAttribute(TypeAttribute.class);
    private final OtherReadingAttribute otherReading = OtherReadingAttribute.addTo(this);
    private int index;

    MorphemeTokenizer(AttributeFactory factory, Rules rules) {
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
            Role role = word.role(i);
            boolean isReading = role == Role.OTHER_READING || (role == Role.LONE_READING && isOnlyWord());
            if (isReading && word.start(i) == word.start(index)) {
                otherReading.set(word.term(i), word.tag(i));
            }
        }
        return true;
    }

    @Override
    float weight() {
        return word.role(index).weight();
    }

    /** One syllable of a longer word, such as the 차 of 자동차. */
    @Override
    boolean isOptional() {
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
