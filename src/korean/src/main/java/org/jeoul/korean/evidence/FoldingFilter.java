package org.jeoul.korean.evidence;

import java.io.IOException;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.jeoul.korean.text.Folded;

/** Folds the terms of prefix and wildcard queries as the tokenizers fold text. */
public final class FoldingFilter extends TokenFilter {
    private final CharTermAttribute term = addAttribute(CharTermAttribute.class);

    public FoldingFilter(TokenStream input) {
        super(input);
    }

    @Override
    public boolean incrementToken() throws IOException {
        if (!input.incrementToken()) {
            return false;
        }
        String folded = Folded.of(term.toString()).text();
        term.setEmpty().append(folded);
        return true;
    }
}
