package org.jeoul.korean.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jeoul.korean.dictionary.Dictionary;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.evidence.OtherReadingAttribute.OtherReading;
import org.jeoul.korean.text.Chars;
import org.jeoul.korean.word.Role;

/**
 * A word as operators count it, and as a hit must hold it: a noun with the lone syllables around it, a verb, a number with
 * its unit. 아이폰케이스 is two words, and 보증금 is one, though each is two morphemes.
 */
record QueryWord(List<Piece> pieces) {
    /** A number this long says enough without its unit. */
    private static final int TELLING_DIGITS = 4;

    private static final int TELLING_SYLLABLES = 3;

    Piece first() {
        return pieces.get(0);
    }

    Piece last() {
        return pieces.get(pieces.size() - 1);
    }

    String spelling() {
        return pieces.size() == 1
                ? first().term()
                : pieces.stream().map(Piece::term).collect(Collectors.joining());
    }

    /** Holding the word: as it was read, or in any other reading of all of it. */
    Condition condition(boolean hasBigrams) {
        List<Condition> ways = new ArrayList<>(2);
        ways.add(
                hasBigrams
                        ? InARow.ofPieces(pieces)
                        : Condition.all(pieces.stream()
                                .map(piece -> Condition.morpheme(piece.term()))
                                .toList()));
        Piece first = first();
        if (hasBigrams && first.tag().isPredicate() && first.term().length() > 1) {
            ways.add(Condition.morpheme(first.term())); // a stem that is a second reading has no bigrams
        }
        if (pieces.size() > 1 && first.tag() == Tag.SN && first.term().length() >= TELLING_DIGITS) {
            ways.add(Condition.morpheme(first.term()));
        }
        for (Piece piece : pieces) {
            for (OtherReading other : piece.position().others()) {
                if (standsForAll(other)) {
                    ways.add(Condition.morpheme(other.term()));
                    if (hasBigrams && other.tag().isNoun() && Chars.areSyllables(other.term())) {
                        ways.add(InARow.of(other.term()));
                    }
                } else if (hasBigrams && other.start() < last().end() && other.end() > last().end()) { // 경영성 or 경영 성과
                    String longer = first.written(first.start(), other.end());
                    ways.addAll(Chars.areSyllables(longer) ? List.of(InARow.of(longer)) : List.of());
                }
            }
        }
        // 상임 may be read as 상 and the copula, where a document has it inside a longer word.
        boolean isThin =
                pieces.size() == 1 && (first.term().length() == 1 || first.tag().isPredicate());
        if (hasBigrams && isThin && Chars.areSyllables(first.written())) {
            ways.add(InARow.of(first.written()));
        }
        return Condition.any(ways);
    }

    /**
     * Whether a word that was read as a syllable and grammar is a noun as it stands. Alone, 차도 asks for a roadway and
     * 하자 for a defect, not for every 차 and every form of 하다. But 가고 is far likelier a form of 가다.
     */
    boolean isNounAsWritten() {
        Piece first = first();
        boolean isThin = first.term().length() == 1 || first.role() == Role.FUNCTION;
        if (pieces.size() > 1
                || !isThin
                || first.start() > first.wordStart()
                || first.written().length() < 2
                || first.term().equals(first.written())) {
            return false;
        }
        Set<Tag> tags = Dictionary.tags(first.written());
        return tags.contains(Tag.XR)
                || (tags.contains(Tag.NNG) && !first.tag().isPredicate())
                || (Dictionary.isNoun(first.written()) && first.role() == Role.FUNCTION);
    }

    /** 올 must find 왔다, but 사고 shares no more than a syllable with 샀다. */
    private boolean standsForAll(OtherReading other) {
        if (other.tag() == Tag.SN || other.tag() == Tag.SH) {
            return other.tag() == Tag.SN;
        }
        if (other.tag().isPredicate()) {
            return pieces.size() == 1
                    && (other.term().length() > 1 || first().term().length() == 1);
        }
        return other.start() <= first().start() && other.end() >= last().end();
    }

    /** Nouns of the word that are enough for a hit when one word is: the 고양이 of 고양이밥, and the 이자 that 예금이자 may end in. */
    List<Condition> nouns(boolean hasBigrams) {
        List<Condition> nouns = new ArrayList<>(0);
        for (Piece piece : pieces) {
            if (pieces.size() > 1 && piece.isSyllables() && piece.term().length() >= TELLING_SYLLABLES) {
                nouns.add(hasBigrams ? InARow.of(piece.term()) : Condition.morpheme(piece.term()));
            }
            for (OtherReading other : piece.position().others()) {
                if (other.start() >= last().end() && other.tag().isNoun()) {
                    nouns.add(Condition.morpheme(other.term()));
                }
            }
        }
        return nouns;
    }
}
