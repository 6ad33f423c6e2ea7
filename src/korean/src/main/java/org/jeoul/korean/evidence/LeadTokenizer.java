package org.jeoul.korean.evidence;

import java.io.IOException;
import org.apache.lucene.util.AttributeFactory;
import org.jeoul.korean.rules.Rules;
import org.jeoul.korean.word.Role;

/**
 * Gives the first morphemes of a text, other than function words, since a text tends to state its subject at once. If the
 * whole text is a {@link Name}, that follows.
 */
public final class LeadTokenizer extends WordTokenizer {
    private static final int LENGTH = 10;

    private final Name name = new Name();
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
                    return emitName();
                }
            }
            clearAttributes();
            copyMorpheme(index);
            name.add(term, word.role(index));
            if (word.role(index) != Role.FUNCTION) {
                count++;
                return true;
            }
        }
        words.skipRest();
        return false;
    }

    private boolean emitName() {
        if (!name.exists()) {
            return false;
        }
        clearAttributes();
        term.append(name.term());
        setOffsets(words.length(), words.length());
        name.clear();
        return true;
    }

    @Override
    public void reset() throws IOException {
        super.reset();
        name.clear();
        count = 0;
    }
}
