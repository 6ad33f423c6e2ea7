package org.jeoul.korean;

import java.io.IOException;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.jeoul.korean.evidence.OtherReadingFilter;
import org.jeoul.korean.rules.Rules;

/** One kind of evidence for documents, and so without synonyms. */
final class EvidenceAnalyzer extends Analyzer {
    /** Keeps a phrase from running from one value of a field into the next. */
    static final int POSITION_GAP = 100;

    private final Evidence evidence;
    private final Rules rules;

    EvidenceAnalyzer(Evidence evidence, Rules rules) {
        this.evidence = evidence;
        this.rules = rules;
    }

    @Override
    protected TokenStreamComponents createComponents(String fieldName) {
        Tokenizer tokens = evidence.tokenizer(TokenStream.DEFAULT_TOKEN_ATTRIBUTE_FACTORY, rules);
        return new TokenStreamComponents(
                tokens, evidence == Evidence.MORPHEMES ? new TrailingGap(new OtherReadingFilter(tokens)) : tokens);
    }

    /** A writer asks its own analyzer for the gap between values, so a field that brings another must leave one itself. */
    private static final class TrailingGap extends TokenFilter {
        private final PositionIncrementAttribute increment = addAttribute(PositionIncrementAttribute.class);

        TrailingGap(TokenStream input) {
            super(input);
        }

        @Override
        public boolean incrementToken() throws IOException {
            return input.incrementToken();
        }

        @Override
        public void end() throws IOException {
            super.end();
            increment.setPositionIncrement(POSITION_GAP);
        }
    }
}
