package org.jeoul.korean;

import java.io.IOException;
import org.apache.lucene.util.AttributeFactory;

/** Gives the units of the kept morphemes. */
final class SyllableTokenizer extends WordTokenizer {
    private final Units units = new Units();

    SyllableTokenizer(AttributeFactory factory, Rules rules) {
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
    float weight() {
        return units.role().weight();
    }

    @Override
    boolean isOptional() {
        return true;
    }

    @Override
    public void reset() throws IOException {
        super.reset();
        units.reset(word, 0);
    }
}
