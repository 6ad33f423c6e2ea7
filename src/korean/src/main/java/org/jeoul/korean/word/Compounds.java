package org.jeoul.korean.word;

import java.util.List;
import org.jeoul.korean.dictionary.Lattice;
import org.jeoul.korean.dictionary.Morpheme;
import org.jeoul.korean.dictionary.NounReading;
import org.jeoul.korean.dictionary.Tag;

/**
 * Finds the last noun of a bare compound. Nori's model, made from sentences, would rather see a particle or an ending
 * there: 대출이자 as "let it be a loan". Titles, names and queries are mostly such compounds.
 *
 * <p>The margins say how much dearer than the best reading, in Nori's costs, the nouns may be.
 */
final class Compounds {
    private static final int SHORTEST = 3;
    /** One syllable is a particle far more often than it is the end of a noun: 효율성과 is not about 성과. */
    private static final int NARROW_MARGIN = 1000;

    private static final int MARGIN_PER_SYLLABLE = 2000;
    private static final int GREATEST_MARGIN = 6000;
    /** Up to this they are at least another reading. */
    private static final int OTHER_READING_MARGIN = 5500;
    /** A best reading as dear as this is a string of odd syllables, such as the verbs that spell 조서준. */
    private static final int DOUBTFUL_COST = 4000;

    private static final int DOUBTFUL_MARGIN = 1500;

    private Compounds() {}

    /** Returns whether the nouns became the main reading. If not, they may have been added as another. */
    static boolean resolve(Lattice lattice, List<Morpheme> best, Readings readings) {
        int lost = lostSyllables(best, lattice.length());
        NounReading nouns = lost == 0 || lattice.length() < SHORTEST ? null : lattice.asNouns(GREATEST_MARGIN);
        boolean isDoubtful = lattice.cost() >= DOUBTFUL_COST;
        int doubt =
                best.get(0).tag().isPredicate() && best.get(0).length() == 1 ? 2 * DOUBTFUL_MARGIN : DOUBTFUL_MARGIN;
        if (nouns == null || (isDoubtful && nouns.extraCost() > doubt && !isSound(nouns.morphemes(), best))) {
            return isDoubtful && keepSyllables(lattice, best, readings);
        }
        boolean isSound = isSound(nouns.morphemes(), best);
        if ((isSound && nouns.extraCost() <= margin(nouns, best, lost)) || (isDoubtful && nouns.extraCost() <= doubt)) {
            readings.main().addAll(nouns.morphemes());
            for (Morpheme rival : best) {
                if ((rival.tag().isNominal() && !isDoubtful)
                        || (rival.tag().isPredicate() && rival.term().length() > 1)) {
                    readings.others().add(rival);
                }
            }
            return true;
        }
        boolean isPlausible =
                isSound && !cutsMorpheme(nouns.morphemes(), best) && !isSureParticle(best.get(best.size() - 1));
        if (nouns.extraCost() <= (isPlausible ? OTHER_READING_MARGIN : NARROW_MARGIN)) {
            addOthers(lattice, nouns.morphemes(), readings);
        }
        return false;
    }

    /** A last syllable alone would match every word with the same particle, so 완성도 is added in place of its 도. */
    private static void addOthers(Lattice lattice, List<Morpheme> nouns, Readings readings) {
        for (int i = 0; i < nouns.size(); i++) {
            if (nouns.get(i).length() > 1) {
                readings.others().add(nouns.get(i));
            } else if (i > 0) {
                readings.others().add(joined(lattice, nouns.get(i - 1), nouns.get(i)));
            }
        }
    }

    private static Morpheme joined(Lattice lattice, Morpheme left, Morpheme right) {
        return new Morpheme(lattice.written(left) + lattice.written(right), Tag.NNG, left.start(), right.end());
    }

    private static int margin(NounReading nouns, List<Morpheme> best, int lost) {
        if (!best.get(0).tag().isNominal()) { // 보고서 is a noun first, but 헤어지자 is a verb
            return nouns.lastEntryLength() >= SHORTEST ? MARGIN_PER_SYLLABLE : Integer.MIN_VALUE;
        }
        if (hasCopula(best)) { // particles and verbs are common after a noun, but this is less so than the model has it
            return nouns.lastEntryLength() >= SHORTEST ? GREATEST_MARGIN : lost * MARGIN_PER_SYLLABLE;
        }
        if (isSureParticle(best.get(best.size() - 1))) {
            return NARROW_MARGIN;
        }
        boolean startsWithStray = best.get(0).length() == 1; // the 대 of 대출한도
        return lost >= SHORTEST ? GREATEST_MARGIN : startsWithStray ? MARGIN_PER_SYLLABLE : NARROW_MARGIN;
    }

    /** As in 장애인 and 김치라면, or implied by an ending straight after a particle, as in 보험만기. */
    private static boolean hasCopula(List<Morpheme> path) {
        for (int i = 1; i < path.size(); i++) {
            Tag tag = path.get(i).tag();
            if (tag == Tag.VCP || (tag.isEnding() && path.get(i - 1).tag().isParticle())) {
                return true;
            }
        }
        return false;
    }

    /** An unknown name such as 갤럭 is better off as syllables that mean nothing than as the verb 개다. */
    private static boolean keepSyllables(Lattice lattice, List<Morpheme> best, Readings readings) {
        boolean hasVerb = best.size() > 2
                && best.stream().anyMatch(morpheme -> morpheme.tag().isPredicate());
        return hasVerb && readings.main().addAll(lattice.cheapest(DOUBTFUL_MARGIN, Compounds::isNounsAndParticles));
    }

    private static boolean isNounsAndParticles(List<Morpheme> path) {
        for (int i = 0; i < path.size(); i++) {
            Tag tag = path.get(i).tag();
            if (!tag.isNoun() && !(tag.isParticle() && i + 1 == path.size())) {
                return false;
            }
        }
        return true;
    }

    /** The syllables that this reading gives to grammar and to verbs. */
    private static int lostSyllables(List<Morpheme> path, int length) {
        int lost = length;
        for (Morpheme morpheme : path) {
            lost -= morpheme.tag().isGrammar() || morpheme.tag().isPredicate() ? 0 : morpheme.length();
        }
        return Math.max(lost, 0);
    }

    /**
     * Nearly any syllable is some noun, and any two are some name, so such pieces must come from the best reading: 정부가
     * is not 정 and 부가. A last syllable belongs to a longer entry.
     */
    private static boolean isSound(List<Morpheme> nouns, List<Morpheme> best) {
        for (int i = 0; i < nouns.size(); i++) {
            Morpheme noun = nouns.get(i);
            boolean isLast = i + 1 == nouns.size();
            boolean isWeak = noun.length() == 1 ? !isLast : noun.tag() == Tag.NNP && (isLast || noun.length() == 2);
            if ((isWeak && !hasNounAt(best, noun)) || (i == 0 && noun.length() == 1 && nouns.size() == 2)) {
                return false;
            }
        }
        return true;
    }

    /** 위원회의 may hold 회의, but 아이돌이 does not hold 아이. */
    private static boolean cutsMorpheme(List<Morpheme> nouns, List<Morpheme> best) {
        int start = nouns.get(nouns.size() - 1).start();
        for (Morpheme morpheme : best) {
            if (morpheme.start() < start
                    && start < morpheme.end()
                    && !morpheme.tag().isGrammar()) {
                return true;
            }
        }
        return false;
    }

    /** 의, 도 and 과 end many nouns. Other particles spell one only by chance, as 이랑 does, or the 금은 of 보증금은. */
    private static boolean isSureParticle(Morpheme morpheme) {
        return morpheme.tag().isParticle() && (morpheme.length() > 1 || "은는을를에".contains(morpheme.term()));
    }

    private static boolean hasNounAt(List<Morpheme> path, Morpheme place) {
        for (Morpheme morpheme : path) {
            if (morpheme.start() == place.start()
                    && morpheme.end() == place.end()
                    && morpheme.tag().isNominal()) {
                return true;
            }
        }
        return false;
    }

    /** 노동자 is one noun alone and two before a particle. Where it has come apart, the whole is another reading. */
    static void addWholes(Lattice lattice, Readings readings, int first) {
        List<Morpheme> main = readings.main();
        for (int i = first; i + 1 < main.size(); i++) {
            Morpheme left = main.get(i);
            Morpheme right = main.get(i + 1);
            if (isNounLike(left)
                    && isNounLike(right)
                    && Math.min(left.length(), right.length()) == 1
                    && left.end() == right.start()
                    && !right.term().equals("들")
                    && lattice.hasPlainNoun(left.start(), right.end())) {
                readings.others().add(joined(lattice, left, right));
            }
        }
    }

    private static boolean isNounLike(Morpheme morpheme) {
        return !morpheme.tag().isGrammar() && !morpheme.tag().isPredicate();
    }
}
