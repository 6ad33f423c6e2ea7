package org.jeoul.korean;

import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexOptions;
import org.jspecify.annotations.Nullable;

/** A field that brings its own analyzer, so that the writer's need not know field names. */
final class EvidenceField extends Field {
    private static final FieldType FREQUENCIES = new FieldType(TextField.TYPE_NOT_STORED);

    static {
        FREQUENCIES.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
        FREQUENCIES.freeze();
    }

    private final Analyzer analyzer;

    EvidenceField(Evidence evidence, Analyzer analyzer, String field, String text) {
        super(evidence.field(field), text, evidence == Evidence.MORPHEMES ? TextField.TYPE_NOT_STORED : FREQUENCIES);
        this.analyzer = analyzer;
    }

    @Override
    public TokenStream tokenStream(Analyzer writersAnalyzer, @Nullable TokenStream reuse) {
        return tokens();
    }

    TokenStream tokens() {
        return analyzer.tokenStream(name(), stringValue());
    }

    boolean hasPositions() {
        return fieldType().indexOptions() != IndexOptions.DOCS_AND_FREQS;
    }
}
