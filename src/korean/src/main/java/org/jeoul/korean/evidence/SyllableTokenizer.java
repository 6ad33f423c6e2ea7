package org.jeoul.korean.evidence;

import java.io.IOException;
import org.apache.lucene.util.AttributeFactory;
import org.jeoul.korean.rules.Rules;

/** Gives the units of the kept morphemes. */
public final class SyllableTokenizer extends WordTokenizer {
    private final Units units = new Units();

    public SyllableTokenizer(AttributeFactory factory, Rules rules) {
        super(factory, rules);
    }

    @Override
    public boolean incrementToken() throws IOException {
        while (!units.next()) {
            if (!nextWord()) {
                return false;
            }
            units.reset(word, wordOffset);
        }
        clearAttributes();
        term.copyBuffer(units.chars, units.from, units.length);
        setOffsets(units.start, units.end);
        return true;
    }

    @Override
    public void reset() throws IOException {
        super.reset();
        units.reset(word, 0);
    }
}
