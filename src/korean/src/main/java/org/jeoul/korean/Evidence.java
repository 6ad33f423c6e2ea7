package org.jeoul.korean;

import java.util.List;
import org.apache.lucene.util.AttributeFactory;
import org.jeoul.korean.evidence.BigramTokenizer;
import org.jeoul.korean.evidence.LeadTokenizer;
import org.jeoul.korean.evidence.MorphemeTokenizer;
import org.jeoul.korean.evidence.SyllableTokenizer;
import org.jeoul.korean.evidence.WordTokenizer;
import org.jeoul.korean.rules.Rules;

/** A kind of evidence that a text matches a query. Each has a field of its own, and so its own lengths and statistics. */
public enum Evidence {
    /** Words without their particles and endings. */
    MORPHEMES("", 1),
    /** Pairs of neighbouring syllables and of neighbouring morphemes, which ignore spacing, and whole codes such as ORA-00942. */
    BIGRAMS(".bigrams", 0.8f),
    /** Single syllables. No query of ours uses them, but indexes made by release 0.1 have the field. */
    SYLLABLES(".syllables", 0.8f),
    /** The first ten morphemes of each value, and the whole of a value that is a few nouns. They reorder hits and never make one. */
    LEAD(".lead", 0.2f);

    /** What {@link KoreanSearchAnalyzer#addTo} indexes and {@link KoreanQuery} searches. */
    public static final List<Evidence> SEARCHED = List.of(MORPHEMES, BIGRAMS, LEAD);

    private final String suffix;
    private final float weight;

    Evidence(String suffix, float weight) {
        this.suffix = suffix;
        this.weight = weight;
    }

    /** The field that holds this evidence for a text added under {@code field}. */
    public String field(String field) {
        return field + suffix;
    }

    /** Roughly how much a term of this evidence says, beside a morpheme. */
    public float weight() {
        return weight;
    }

    WordTokenizer tokenizer(AttributeFactory factory, Rules rules) {
        return switch (this) {
            case MORPHEMES -> new MorphemeTokenizer(factory, rules);
            case BIGRAMS -> new BigramTokenizer(factory, rules);
            case LEAD -> new LeadTokenizer(factory, rules);
            case SYLLABLES -> new SyllableTokenizer(factory, rules);
        };
    }
}
