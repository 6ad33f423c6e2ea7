package org.jeoul.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexOptions;
import org.jeoul.korean.Evidence;
import org.jspecify.annotations.Nullable;

/**
 * The field type {@code jeoul_text}: the engine's own {@code text}, with Korean evidence in subfields that only {@code
 * jeoul_match} searches. They take their analysis and similarity from the field, so they cannot be mapped wrongly.
 */
public final class TextType {
    /** The type's name in a mapping. */
    public static final String NAME = "jeoul_text";

    /** The type of the subfields, which no mapping can name. */
    public static final String EVIDENCE_NAME = "jeoul_evidence";

    /** What the subfields hold. */
    public static final List<Evidence> EVIDENCE = List.of(Evidence.BIGRAMS, Evidence.LEAD);

    /** How the subfields are indexed. */
    public static final FieldType EVIDENCE_OPTIONS = new FieldType(TextField.TYPE_NOT_STORED);

    static {
        EVIDENCE_OPTIONS.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
        EVIDENCE_OPTIONS.freeze();
    }

    private TextType() {}

    /** Makes a field's parameters name a Korean analyzer, unless the index's default is one. */
    public static void addDefaults(Map<String, Object> parameters, FieldAnalyzer indexDefault) {
        if (!indexDefault.isKorean()) {
            parameters.putIfAbsent("analyzer", AnalyzerTypes.KOREAN);
        }
    }

    /** Throws unless evidence can be made for a field. */
    public static void check(String field, boolean isIndexed, FieldAnalyzer analyzer) {
        String problem = "[" + field + "] is of type " + NAME + ", so ";
        if (!isIndexed) {
            throw new IllegalArgumentException(problem + "it must be indexed; use type text");
        }
        if (!analyzer.isKorean() && !analyzer.isPlaceholder(field)) {
            throw new IllegalArgumentException(
                    problem + "its analyzer must have the type or the tokenizer " + AnalyzerTypes.KOREAN);
        }
    }

    /** Returns what a document's value adds to a subfield. */
    public static Optional<Field> evidence(String subfield, @Nullable Object value) {
        return Optional.ofNullable(value).map(text -> new Field(subfield, text.toString(), EVIDENCE_OPTIONS));
    }

    /** Says why a query cannot name a subfield. */
    public static String whyNotSearchable(String subfield) {
        return "[" + subfield + "] holds evidence for " + Match.NAME + "; search the field that it belongs to";
    }
}
