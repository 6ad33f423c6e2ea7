package org.jeoul.korean;

import java.util.Map;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.lucene.analysis.TokenStream;
import org.jeoul.korean.evidence.FoldingFilter;
import org.jeoul.korean.evidence.OtherReadingFilter;

/**
 * Stacks the other reading on each word that {@link KoreanSearchTokenizerFactory} found ambiguous. It goes after any
 * synonym filter. It also folds the terms of prefix and wildcard queries, which never meet the tokenizer.
 */
public final class KoreanOtherReadingFilterFactory extends TokenFilterFactory {
    /** The SPI name. */
    public static final String NAME = "koreanOtherReading";

    /** Takes no arguments. */
    public KoreanOtherReadingFilterFactory(Map<String, String> args) {
        super(args);
        if (!args.isEmpty()) {
            throw new IllegalArgumentException("Unknown parameters: " + args);
        }
    }

    /** For the service loader only. */
    public KoreanOtherReadingFilterFactory() {
        throw defaultCtorException();
    }

    @Override
    public TokenStream create(TokenStream input) {
        return new OtherReadingFilter(input);
    }

    @Override
    public TokenStream normalize(TokenStream input) {
        return new FoldingFilter(input);
    }
}
