package org.jeoul.engine;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.DelegatingAnalyzerWrapper;
import org.jeoul.korean.Evidence;
import org.jeoul.korean.KoreanSearchAnalyzer;
import org.jspecify.annotations.Nullable;

/**
 * Gives the multi-fields {@code .bigrams}, {@code .lead} and {@code .syllables} their evidence, and any other field morphemes. One
 * analyzer thus serves a field and its multi-fields, which cannot come to differ in dictionary or synonyms.
 */
final class MultiFieldAnalyzer extends DelegatingAnalyzerWrapper {
    private static final List<Evidence> IN_MULTI_FIELDS = Arrays.stream(Evidence.values())
            .filter(evidence -> evidence != Evidence.MORPHEMES)
            .toList();

    final KoreanSearchAnalyzer korean;

    MultiFieldAnalyzer(KoreanSearchAnalyzer korean) {
        super(PER_FIELD_REUSE_STRATEGY);
        this.korean = korean;
    }

    static boolean hasEvidence(String field, Predicate<String> isMapped) {
        return isMapped.test(Evidence.BIGRAMS.field(field));
    }

    @Override
    protected Analyzer getWrappedAnalyzer(@Nullable String field) {
        for (Evidence evidence : IN_MULTI_FIELDS) {
            if (field != null && field.endsWith(evidence.field(""))) {
                return korean.analyzer(evidence);
            }
        }
        return korean;
    }

    @Override
    public void close() {
        super.close();
        korean.close();
    }
}
