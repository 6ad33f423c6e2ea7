package org.jeoul.korean.query;

import java.util.ArrayList;
import java.util.List;
import org.jeoul.korean.text.Chars;

/** The condition that characters stand in a row. The bigram field has no positions, so it is enough that each two do. */
final class InARow {
    private InARow() {}

    static Condition ofPieces(List<Piece> pieces) {
        List<String> units = new ArrayList<>();
        pieces.forEach(piece -> units.addAll(piece.isSyllables() ? syllables(piece.term()) : List.of(piece.term())));
        return of(units);
    }

    static Condition of(String syllables) {
        return of(syllables(syllables));
    }

    private static List<String> syllables(String text) {
        List<String> syllables = new ArrayList<>(text.length());
        for (int i = 0; i < text.length(); i++) {
            syllables.add(text.substring(i, i + 1));
        }
        return syllables;
    }

    /** Where a document splits the units into long morphemes, it has their pair in place of a bigram. */
    private static Condition of(List<String> units) {
        if (units.size() == 1) {
            return Condition.morpheme(units.get(0));
        }
        List<Condition> all = new ArrayList<>(units.size() - 1);
        for (int i = 0; i + 1 < units.size(); i++) {
            Condition bigram = Condition.bigram(units.get(i).concat(units.get(i + 1)));
            String pair = i > 0 && i + 2 < units.size() ? String.join("", units.subList(i - 1, i + 3)) : "";
            all.add(Chars.areSyllables(pair) ? Condition.any(List.of(bigram, Condition.bigram(pair))) : bigram);
        }
        return Condition.all(all);
    }
}
