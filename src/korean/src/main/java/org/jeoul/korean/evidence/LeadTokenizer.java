package org.jeoul.korean.evidence;

import java.io.IOException;
import org.apache.lucene.util.AttributeFactory;
import org.jeoul.korean.rules.Rules;
import org.jeoul.korean.word.Role;

/** Gives the first morphemes of a text, other than function words. A text tends to name its subject at once. */
public final class LeadTokenizer extends WordTokenizer {
    private static final int LENGTH = 10;

    private int index;
    private int count;

    public LeadTokenizer(AttributeFactory factory, Rules rules) {
        super(factory, rules);
    }

    @Override
    public boolean incrementToken() throws IOException {
        while (count < LENGTH) {
            for (index++; index >= word.morphemeCount(); index = 0) {
                if (!nextWord()) {
                    return false;
                }
            }
            if (word.role(index) != Role.FUNCTION) {
                clearAttributes();
                copyMorpheme(index);
                count++;
                return true;
            }
        }
        words.skipRest();
        return false;
    }

    @Override
    public void reset() throws IOException {
        super.reset();
        count = 0;
    }
}
