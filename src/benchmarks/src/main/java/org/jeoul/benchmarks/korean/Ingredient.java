package org.jeoul.benchmarks.korean;

import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jeoul.experiments.index.Token;
import org.jeoul.korean.Evidence;
import org.jeoul.korean.KoreanSearchAnalyzer;
import org.jeoul.korean.QueryTerm;

/** The kinds of query term whose share in the ranking is measured. */
enum Ingredient {
    MORPHEME,
    BIGRAM,
    PAIR,
    HEAD,
    CODE,
    SYLLABLE;

    /** The ingredient of each term that a text has in the bigram field, by its token type. */
    static Map<String, Ingredient> ofBigrams(KoreanSearchAnalyzer analyzer, String text) throws IOException {
        Map<String, Ingredient> ingredients = new HashMap<>();
        for (Token token : Token.all(analyzer.analyzer(Evidence.BIGRAMS), text)) {
            ingredients.merge(token.term(), valueOf(token.tag().toUpperCase(Locale.ROOT)), (a, b) -> b == CODE ? b : a);
        }
        return ingredients;
    }

    static Ingredient of(QueryTerm term, Map<String, Ingredient> bigrams) {
        return switch (term.evidence()) {
            case MORPHEMES -> MORPHEME;
            case BIGRAMS -> bigrams.getOrDefault(term.term().text(), BIGRAM);
            case SYLLABLES -> SYLLABLE;
        };
    }
}
