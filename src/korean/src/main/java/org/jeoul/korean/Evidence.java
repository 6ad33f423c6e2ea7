package org.jeoul.korean;

import org.apache.lucene.util.AttributeFactory;
import org.jeoul.korean.evidence.BigramTokenizer;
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
    /** Single syllables. They reorder hits and never make one. */
    SYLLABLES(".syllables", 0.8f);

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

    /** The boost of this evidence in a query. */
    public float weight() {
        return weight;
    }

    WordTokenizer tokenizer(AttributeFactory factory, Rules rules) {
        return switch (this) {
            case MORPHEMES -> new MorphemeTokenizer(factory, rules);
            case BIGRAMS -> new BigramTokenizer(factory, rules);
            case SYLLABLES -> new SyllableTokenizer(factory, rules);
        };
    }
}
