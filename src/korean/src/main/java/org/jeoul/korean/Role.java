package org.jeoul.korean;

import java.util.Set;

/** What a token does in its word, which sets its weight in a query. */
enum Role {
    /** A noun, name, number or foreign word. */
    CONTENT(1),
    /** A verb, adjective, adverb or modifier. */
    DESCRIPTIVE(0.7f),
    /** A question word, pronoun, conjunction or auxiliary: it shapes the question and says little of the topic. */
    FUNCTION(0.1f),
    /** A whole code. */
    CODE(3),
    /** The first two syllables of a word as written, which match however the word was split. */
    HEAD(0.1f);

    private static final Role[] ALL = values();
    private static final Set<String> QUESTION_WORDS =
            Set.of("무엇", "뭐", "무슨", "어떤", "어느", "어떻", "어떠", "어떻게", "어디", "언제", "누구", "왜", "얼마", "얼마나", "몇");
    private static final Set<String> NEGATIONS = Set.of("안", "못", "않", "못하", "말", "없", "아니");

    private final float weight;

    Role(float weight) {
        this.weight = weight;
    }

    float weight() {
        return weight;
    }

    static Role of(int ordinal) {
        return ALL[ordinal];
    }

    static Role of(Morpheme morpheme) {
        if (QUESTION_WORDS.contains(morpheme.term())) {
            return FUNCTION;
        }
        return switch (morpheme.tag()) {
            case VV, VA, VCN, MAG, MM -> DESCRIPTIVE;
            case VX -> NEGATIONS.contains(morpheme.term()) ? DESCRIPTIVE : FUNCTION;
            case NP, MAJ -> FUNCTION;
            default -> morpheme.tag().isGrammar() ? FUNCTION : CONTENT;
        };
    }
}
