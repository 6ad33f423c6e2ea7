package org.jeoul.korean;

import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;

/** One kind of evidence, without synonyms. */
final class EvidenceAnalyzer extends Analyzer {
    private final Evidence evidence;
    private final Rules rules;

    EvidenceAnalyzer(Evidence evidence, Rules rules) {
        this.evidence = evidence;
        this.rules = rules;
    }

    @Override
    protected TokenStreamComponents createComponents(String fieldName) {
        return new TokenStreamComponents(evidence.tokenizer(TokenStream.DEFAULT_TOKEN_ATTRIBUTE_FACTORY, rules));
    }
}
