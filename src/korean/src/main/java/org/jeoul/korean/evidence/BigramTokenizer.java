package org.jeoul.korean.evidence;

import java.io.IOException;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.apache.lucene.util.AttributeFactory;
import org.jeoul.korean.rules.Rules;

/** Gives the {@link Bigrams} of a text. */
public final class BigramTokenizer extends WordTokenizer {
    private final TypeAttribute type = addAttribute(TypeAttribute.class);
    private final Bigrams bigrams = new Bigrams(term);

    public BigramTokenizer(AttributeFactory factory, Rules rules) {
        super(factory, rules);
    }

    @Override
    public boolean incrementToken() throws IOException {
        clearAttributes();
        while (!bigrams.next()) {
            if (!nextWord()) {
                return false;
            }
            bigrams.feed(word, wordOffset);
        }
        type.setType(bigrams.kind().tokenType);
        setOffsets(bigrams.start(), bigrams.end());
        return true;
    }

    @Override
    public void reset() throws IOException {
        super.reset();
        bigrams.reset();
    }
}
