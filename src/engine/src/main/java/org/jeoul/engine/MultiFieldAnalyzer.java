package org.jeoul.engine;

import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.DelegatingAnalyzerWrapper;
import org.jeoul.korean.Evidence;
import org.jeoul.korean.KoreanSearchAnalyzer;
import org.jspecify.annotations.Nullable;

/**
 * The analyzer type {@code jeoul_korean}. It gives morphemes, except in the multi-fields {@code .bigrams} and {@code
 * .syllables}, where the mappings of release 0.1 expect that evidence.
 */
final class MultiFieldAnalyzer extends DelegatingAnalyzerWrapper {
    private static final List<Evidence> IN_MULTI_FIELDS = List.of(Evidence.BIGRAMS, Evidence.SYLLABLES);

    final KoreanSearchAnalyzer korean;

    MultiFieldAnalyzer(KoreanSearchAnalyzer korean) {
        super(PER_FIELD_REUSE_STRATEGY);
        this.korean = korean;
    }

    static Evidence evidenceIn(String field) {
        for (Evidence evidence : IN_MULTI_FIELDS) {
            if (field.endsWith(evidence.field(""))) {
                return evidence;
            }
        }
        return Evidence.MORPHEMES;
    }

    @Override
    protected Analyzer getWrappedAnalyzer(@Nullable String field) {
        return field == null ? korean : korean.analyzer(evidenceIn(field));
    }

    @Override
    public void close() {
        super.close();
        korean.close();
    }
}
