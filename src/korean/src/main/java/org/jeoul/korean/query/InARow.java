package org.jeoul.korean.query;

import java.util.ArrayList;
import java.util.List;
import org.jeoul.korean.text.Chars;

/** The condition that characters stand in a row. The bigram field has no positions, so it is enough that each two do. */
final class InARow {
    private InARow() {}

    static Condition of(List<Piece> pieces) {
        List<String> units = new ArrayList<>();
        int[] starts = new int[pieces.size() + 1];
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            units.addAll(piece.isSyllables() ? syllables(piece.term()) : List.of(piece.term()));
            starts[i + 1] = units.size();
        }
        if (units.size() == 1) {
            return Condition.morpheme(units.get(0));
        }
        List<Condition> all = new ArrayList<>();
        for (int i = 0; i < pieces.size(); i++) {
            if (i > 0) {
                Condition joint = neighbours(units, starts[i] - 1, starts[i]);
                all.add(naming(joint, pieces.subList(i == 1 ? 0 : i, i + 1)));
            }
            if (starts[i + 1] - starts[i] > 1) { // the morpheme adds no hit, but highlighters go by it
                Condition inner = neighbours(units, starts[i], starts[i + 1] - 1);
                all.add(Condition.any(
                        List.of(inner, Condition.morpheme(pieces.get(i).term()))));
            }
        }
        return Condition.all(all);
    }

    /** The same condition, but naming the lone syllables at this joint, which do not score, for highlighters to find. */
    private static Condition naming(Condition joint, List<Piece> pieces) {
        List<Condition> named = new ArrayList<>(List.of(joint));
        pieces.stream().filter(Piece::isSyllable).forEach(piece -> named.add(Condition.morpheme(piece.term())));
        return named.size() == 1 ? joint : Condition.any(List.of(joint, Condition.all(named)));
    }

    static Condition of(String syllables) {
        return syllables.length() == 1
                ? Condition.morpheme(syllables)
                : neighbours(syllables(syllables), 0, syllables.length() - 1);
    }

    private static List<String> syllables(String text) {
        List<String> syllables = new ArrayList<>(text.length());
        for (int i = 0; i < text.length(); i++) {
            syllables.add(text.substring(i, i + 1));
        }
        return syllables;
    }

    /** Each unit in {@code [from, to)} before the next. Where a document splits them into long morphemes, it has their pair. */
    private static Condition neighbours(List<String> units, int from, int to) {
        List<Condition> all = new ArrayList<>(to - from);
        for (int i = from; i < to; i++) {
            Condition bigram = Condition.bigram(units.get(i).concat(units.get(i + 1)));
            String pair = i > 0 && i + 2 < units.size() ? String.join("", units.subList(i - 1, i + 3)) : "";
            all.add(Chars.areSyllables(pair) ? Condition.any(List.of(bigram, Condition.bigram(pair))) : bigram);
        }
        return Condition.all(all);
    }
}
