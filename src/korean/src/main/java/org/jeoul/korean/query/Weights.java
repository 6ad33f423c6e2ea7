package org.jeoul.korean.query;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jeoul.korean.evidence.Bigrams;
import org.jeoul.korean.evidence.Name;
import org.jeoul.korean.evidence.OtherReadingAttribute.OtherReading;
import org.jeoul.korean.text.Chars;
import org.jeoul.korean.word.Role;

/** The terms that order the hits of a query, with their boosts. A syllable of an ordinary noun weighs about 1. */
public final class Weights {
    // A morpheme of two syllables is the same string as its bigram, which is searched for both.
    private static final float MORPHEME_AND_BIGRAM = 1.8f;
    private static final float BIGRAM_IN_LONGER_MORPHEME = 0.6f;
    private static final float JOINT = 0.6f;
    private static final float PAIR = 0.7f;
    /** Two syllables as written, where the terms differ from them. */
    private static final float AS_WRITTEN = 0.6f;

    private static final float CODE_CHARACTER = 0.32f;
    private static final int FULL_CODE_LENGTH = 8;

    /** A number or a foreign word is one term however long it is. */
    private static final float FOREIGN = 1.6f;
    /** Verbs, adverbs and modifiers say less of the subject than nouns do. */
    private static final float DESCRIPTIVE = 0.6f;

    private static final float FUNCTION = 0.4f;
    private static final float OTHER_READING = 0.3f;
    /**
     * The share of its weight that a morpheme has again among a document's first words, in a query of usual length. It grows
     * with the root of the length: a long query matches many documents somewhere, and few at their start.
     */
    private static final float LEAD = 0.28f;

    private static final float NAME = 0.6f;

    private static final int USUAL_LENGTH = 8;
    private static final int LONG_LENGTH = 32;
    /** A Korean sentence opens with its topic. */
    static final float FIRST_WORD = 1.3f;

    /** The terms of one field. A term that occurs q times weighs √q times its greatest weight. */
    public static final class Terms {
        private static final class Uses {
            float weight;
            int count;

            float total() {
                return weight * (float) Math.sqrt(count);
            }
        }

        private final Map<String, Uses> terms = new LinkedHashMap<>(64);

        private void add(String term, float weight) {
            Uses uses = terms.computeIfAbsent(term, unused -> new Uses());
            uses.weight = Math.max(uses.weight, weight);
            uses.count++;
        }

        private void addIfAbsent(String term, float weight) {
            if (!terms.containsKey(term)) {
                add(term, weight);
            }
        }

        public void forEach(BiConsumer<String, Float> action) {
            terms.forEach((term, uses) -> action.accept(term, uses.total()));
        }

        private double total() {
            return terms.values().stream().mapToDouble(Uses::total).sum();
        }
    }

    private final Terms morphemes = new Terms();
    private final Terms bigrams = new Terms();
    private final Terms lead = new Terms();
    private final boolean hasBigrams;

    private final float leadShare;

    /** The length of the query is in morphemes. */
    Weights(boolean hasBigrams, int length) {
        this.leadShare = LEAD * (float) Math.sqrt((double) Math.min(length, LONG_LENGTH) / USUAL_LENGTH);
        this.hasBigrams = hasBigrams;
    }

    public Terms morphemes() {
        return morphemes;
    }

    public Terms bigrams() {
        return bigrams;
    }

    public Terms lead() {
        return lead;
    }

    void addMorpheme(Piece piece, boolean isInFirstWord) {
        float emphasis = isInFirstWord ? FIRST_WORD : 1;
        float weight = emphasis
                * switch (piece.role()) {
                    case FOREIGN -> FOREIGN;
                    case FUNCTION -> FUNCTION;
                    case DESCRIPTIVE -> DESCRIPTIVE;
                    default -> 1;
                };
        int syllables = piece.isSyllables() ? piece.term().length() : 0;
        if (syllables != 2 || !hasBigrams) {
            morphemes.add(piece.term(), weight);
        }
        if (hasBigrams && piece.role() != Role.FUNCTION) {
            lead.add(piece.term(), leadShare * weight * (syllables > 1 ? MORPHEME_AND_BIGRAM : 1));
        }
    }

    void addOtherReadings(Piece piece, boolean isInFirstWord) {
        float emphasis = isInFirstWord ? FIRST_WORD : 1;
        for (OtherReading other : piece.position().others()) {
            morphemes.add(other.term(), emphasis * (other.role() == Role.OTHER_READING ? OTHER_READING : 1));
        }
    }

    void addBigram(String term, Bigrams source, boolean isInFirstWord) {
        float weight = switch (source.kind()) {
            case INNER -> source.isWholeMorpheme() ? MORPHEME_AND_BIGRAM : BIGRAM_IN_LONGER_MORPHEME;
            case JOINT -> JOINT;
            case PAIR -> PAIR;
            case HEAD, LOST -> AS_WRITTEN;
            case CODE -> CODE_CHARACTER * Math.min(term.length(), FULL_CODE_LENGTH);
        };
        bigrams.add(term, weight * (source.isDescriptive() ? DESCRIPTIVE : 1) * (isInFirstWord ? FIRST_WORD : 1));
    }

    /** Adds each name that starts where a noun phrase does, and ends with a word. Names say little of a long query. */
    void addNames(List<Piece> pieces) {
        for (int first = 0; first < pieces.size() && pieces.size() <= LONG_LENGTH; first++) {
            if (first > 0 && pieces.get(first - 1).isNounBefore(pieces.get(first))) {
                continue;
            }
            Name name = new Name();
            for (int i = first; i < pieces.size() && (i == first || name.exists()); i++) {
                Piece piece = pieces.get(i);
                name.add(piece.term(), piece.role());
                if (name.exists()
                        && (i + 1 == pieces.size() || pieces.get(i + 1).wordStart() != piece.wordStart())) {
                    lead.addIfAbsent(name.term(), NAME);
                }
            }
        }
    }

    void addAsWritten(String word) {
        for (int i = 0; Chars.areSyllables(word) && i + 1 < word.length(); i++) {
            bigrams.addIfAbsent(word.substring(i, i + 2), MORPHEME_AND_BIGRAM);
        }
    }

    /** Adds a synonym's terms, which together weigh this much. A term that was typed keeps its own weight. */
    void addSynonym(Weights synonym, double total) {
        float scale = (float) (total / synonym.total());
        synonym.morphemes.forEach((term, weight) -> morphemes.addIfAbsent(term, scale * weight));
        synonym.bigrams.forEach((term, weight) -> bigrams.addIfAbsent(term, scale * weight));
        synonym.lead.forEach((term, weight) -> lead.addIfAbsent(term, scale * weight));
    }

    double total() {
        return morphemes.total() + bigrams.total() + lead.total();
    }
}
