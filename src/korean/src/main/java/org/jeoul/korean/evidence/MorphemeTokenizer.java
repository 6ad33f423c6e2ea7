package org.jeoul.korean.evidence;

import java.io.IOException;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.apache.lucene.util.AttributeFactory;
import org.jeoul.korean.rules.Rules;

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
        copyMorpheme(index);
        type.setType(word.tag(index).name());
        otherReadings.set(Position.otherReadings(words, index));
        return true;
    }
}
