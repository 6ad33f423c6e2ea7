package org.jeoul.korean.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jeoul.korean.dictionary.Dictionary;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.word.Role;
import org.jspecify.annotations.Nullable;

/** Groups the morphemes of a query into {@link QueryWord}s. */
final class Grouping {
    /** These only inflect a noun: 학생들 asks for 학생. */
    private static final Set<String> INFLECTING_SUFFIXES = Set.of("들", "쯤", "씩", "끼리");

    private Grouping() {}

    /** Function words count only in a query that has no others. */
    static List<QueryWord> of(List<Piece> pieces) {
        List<QueryWord> words = new ArrayList<>();
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            if (piece.role() == Role.FUNCTION
                    || (piece.tag() == Tag.XSN && INFLECTING_SUFFIXES.contains(piece.term()))) {
                continue;
            }
            QueryWord last = words.isEmpty() ? null : words.get(words.size() - 1);
            if (last != null
                    && piece.tag() == Tag.SY
                    && piece.start() == last.last().start()) {
                words.remove(words.size() - 1); // C++ asks for more than its C
                last = null;
            }
            if (last == null || !takes(last, piece, i + 1 < pieces.size() ? pieces.get(i + 1) : null)) {
                last = new QueryWord(new ArrayList<>(2));
                words.add(last);
            }
            last.pieces().add(piece);
        }
        return words.isEmpty()
                ? pieces.stream().map(piece -> new QueryWord(List.of(piece))).toList()
                : words;
    }

    private static boolean takes(QueryWord word, Piece piece, @Nullable Piece next) {
        Piece last = word.last();
        if (last.tag() == Tag.SN && piece.start() == last.end() + 1 && piece.start() == piece.wordStart()) { // 5만 원
            return piece.isSyllables()
                    && !piece.tag().isPredicate()
                    && Dictionary.tags(piece.term()).contains(Tag.NNBC);
        }
        if (last.end() != piece.start()
                || !canJoin(last)
                || !canJoin(piece)
                || (last.tag() == Tag.SN && piece.tag() == Tag.SN)) {
            return false;
        }
        // Nearly any two syllables are some name, such as the 벅스 of 스타벅스. After a noun they are rather its end.
        boolean isScrap = (piece.tag() == Tag.NNP || piece.tag() == Tag.UNKNOWN)
                && piece.term().length() == 2
                && last.isSyllables()
                && (next == null || next.start() != piece.end() || !isLoneUnit(next));
        return isScrap
                || isLoneUnit(piece)
                || (word.pieces().size() == 1 && (isLoneUnit(last) || last.tag() == Tag.SN));
    }

    private static boolean canJoin(Piece piece) {
        return piece.tag() == Tag.SN
                || piece.tag() == Tag.SL
                || (piece.isSyllables() && !piece.tag().isPredicate());
    }

    private static boolean isLoneUnit(Piece piece) {
        return piece.term().length() == 1 && piece.tag() != Tag.SN;
    }
}
