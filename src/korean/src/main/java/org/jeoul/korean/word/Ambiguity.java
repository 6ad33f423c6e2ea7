package org.jeoul.korean.word;

import java.util.List;
import org.jeoul.korean.dictionary.Dictionary;
import org.jeoul.korean.dictionary.Inflection;
import org.jeoul.korean.dictionary.Lattice;
import org.jeoul.korean.dictionary.Morpheme;
import org.jeoul.korean.dictionary.Tag;

/**
 * Settles words that only their sentence could tell apart, by giving two readings. The margins say how much dearer
 * than the best, in Nori's costs, a reading may be.
 */
final class Ambiguity {
    private static final int NOUN_MARGIN = 2000;
    private static final int LONE_NOUN_MARGIN = 10_000;
    private static final int NEGATED_NOUN_MARGIN = 3000;
    private static final int VERB_MARGIN = 500;
    private static final int SYLLABLE_MARGIN = 2000;
    private static final int NAME_MARGIN = 3000;

    private Ambiguity() {}

    /** Adds the main reading of the lattice's word, and any other. */
    static void resolve(Lattice lattice, List<Morpheme> best, Readings readings) {
        List<Morpheme> noun = best.size() == 1 ? List.of() : asNoun(lattice, best);
        List<Morpheme> main = noun.isEmpty() ? best : noun;
        readings.main().addAll(main);
        Morpheme first = main.get(0);
        List<Morpheme> other = noun.isEmpty() ? otherStem(lattice, best) : isInflected(best) ? best : List.of();
        if (!other.isEmpty() && !other.get(0).term().equals(first.term())) {
            readings.others().add(other.get(0));
        } else if (isOneLongWord(lattice) && isInflected(main)) {
            readings.othersWhenAlone().addAll(lattice.cheapest(LONE_NOUN_MARGIN, path -> isNoun(path, Tag.NNP)));
        }
    }

    /** 보고 is a form of 보다, and a noun that must match 보고를. The noun leads, as synonyms and bigrams go by it. */
    private static List<Morpheme> asNoun(Lattice lattice, List<Morpheme> best) {
        List<Morpheme> noun = List.of();
        if (lattice.length() == 1 && best.get(0).term().equals(lattice.written(best.get(0)))) {
            return lattice.cheapest(LONE_NOUN_MARGIN, path -> isNoun(path, Tag.NNG)); // 차 is the same term either way
        }
        if (isOneLongWord(lattice)) {
            // Many verb forms are also rare names, so a name only wins over a shorter noun.
            Tag name = best.get(0).tag().isNoun() ? Tag.NNP : Tag.NNG;
            noun = lattice.cheapest(NOUN_MARGIN, path -> isNoun(path, name));
        }
        if (noun.isEmpty() && Inflection.isNegativePrefix(best.get(0).term().charAt(0)) && isInflected(best)) {
            noun = lattice.cheapest(NEGATED_NOUN_MARGIN, Ambiguity::isNegatedNoun);
        }
        return noun;
    }

    private static boolean isNoun(List<Morpheme> path, Tag alsoAllowed) {
        return path.size() == 1 && (path.get(0).tag() == Tag.NNG || path.get(0).tag() == alsoAllowed);
    }

    private static boolean isOneLongWord(Lattice lattice) {
        return lattice.isOneWord() && lattice.length() > 1;
    }

    /** 미승인, which is also 미승 and the copula. */
    private static boolean isNegatedNoun(List<Morpheme> path) {
        return path.size() == 2
                && path.get(0).tag() == Tag.XPN
                && path.get(1).tag() == Tag.NNG
                && path.get(1).term().length() > 1;
    }

    private static List<Morpheme> otherStem(Lattice lattice, List<Morpheme> best) {
        Morpheme first = best.get(0);
        if (first.tag() == Tag.NNP && first.term().length() > 2) { // 이용한 is a name, and a form of 이용하다
            return lattice.cheapest(
                    NAME_MARGIN, path -> isInflected(path) && path.get(1).tag().makesVerb());
        }
        if (best.size() > 1) {
            return first.tag().isPredicate() ? regularStem(lattice, first) : List.of();
        }
        if (lattice.length() == 1) { // 올 is a modifier, and a form of 오다
            return lattice.cheapest(SYLLABLE_MARGIN, Ambiguity::isVerbForm);
        }
        return first.tag() == Tag.NNP ? List.of() : lattice.cheapest(VERB_MARGIN, Ambiguity::isVerbForm);
    }

    /** 가는 is a form of 갈다, and of 가다. */
    private static List<Morpheme> regularStem(Lattice lattice, Morpheme verb) {
        String written = lattice.written(verb);
        boolean isRegularToo = verb.term().length() == 1
                && Inflection.changesFinal(verb.term().charAt(0), written.charAt(0))
                && Dictionary.tags(written).contains(Tag.VV);
        return isRegularToo ? List.of(new Morpheme(written, Tag.VV, verb.start(), verb.end())) : List.of();
    }

    private static boolean isVerbForm(List<Morpheme> path) {
        return isInflected(path) && path.get(0).tag().isPredicate();
    }

    private static boolean isInflected(List<Morpheme> path) {
        for (int i = 1; i < path.size(); i++) {
            if (!path.get(i).tag().isGrammar()) {
                return false;
            }
        }
        return path.size() > 1;
    }
}
