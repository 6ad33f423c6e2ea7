package org.jeoul.korean.word;

import java.util.Set;
import org.jeoul.korean.dictionary.Morpheme;

/** What a token does in its word. */
public enum Role {
    /** A noun or a name. */
    CONTENT,
    /** A number or a foreign word. */
    FOREIGN,
    /** A verb, adjective, adverb or modifier. */
    DESCRIPTIVE,
    /** A word that shapes the sentence and says little of its topic. */
    FUNCTION,
    /** The other way to read an ambiguous word. */
    OTHER_READING,
    /** The noun that a word may also be when it is the whole text. */
    LONE_READING,
    /** Another spelling: Hanja as written, or an amount that several words make up. */
    SPELLING,
    /** Two syllables of a word as written that the main reading parts or drops. */
    LOST_BIGRAM,
    /** A whole code. */
    CODE,
    /** The first two syllables of a word as written, which match however the word was split. */
    HEAD;

    private static final Role[] ALL = values();
    private static final Set<String> QUESTION_WORDS =
            Set.of("무엇", "뭐", "무슨", "어떤", "어느", "어떻", "어떠", "어떻게", "어디", "언제", "누구", "왜", "얼마", "얼마나", "몇");
    /** The stems of light verbs, and of those that work as prepositions, as in 에 대한. */
    private static final Set<String> LIGHT_VERBS =
            Set.of("하", "있", "되", "같", "그렇", "이렇", "대하", "위하", "통하", "따르", "관하", "의하", "인하");

    private static final Set<String> EMPTY_NOUNS = Set.of("것", "거", "수", "등");
    private static final Set<String> NEGATIONS = Set.of("않", "못하", "말", "없", "아니");

    /** Whether the token stands at the position of a morpheme. */
    public boolean isStacked() {
        return this == OTHER_READING || this == LONE_READING || this == SPELLING;
    }

    static Role of(int ordinal) {
        return ALL[ordinal];
    }

    static Role of(Morpheme morpheme) {
        String term = morpheme.term();
        if (QUESTION_WORDS.contains(term)) {
            return FUNCTION;
        }
        return switch (morpheme.tag()) {
            case SL, SN, SY -> FOREIGN;
            case VV, VA -> LIGHT_VERBS.contains(term) ? FUNCTION : DESCRIPTIVE;
            case VCN, MAG, MM -> DESCRIPTIVE;
            case VX -> NEGATIONS.contains(term) ? DESCRIPTIVE : FUNCTION;
            case NNB -> EMPTY_NOUNS.contains(term) ? FUNCTION : CONTENT;
            case NP, MAJ -> FUNCTION;
            default -> CONTENT;
        };
    }
}
