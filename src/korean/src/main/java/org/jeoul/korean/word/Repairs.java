package org.jeoul.korean.word;

import java.util.List;
import org.jeoul.korean.dictionary.Dictionary;
import org.jeoul.korean.dictionary.Inflection;
import org.jeoul.korean.dictionary.Morpheme;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.text.Chars;

/** Amends the splits that are sound grammar, or that the dictionary holds, but that serve search badly. */
final class Repairs {
    private Repairs() {}

    static void apply(String word, List<Morpheme> morphemes) {
        for (int i = 0; i < morphemes.size(); i++) {
            splitDerivedVerb(morphemes, i);
            splitSuffix(morphemes, i);
            splitNegatedVerb(morphemes, i);
            dropSaiSiot(morphemes, i);
        }
        for (int i = 0; i + 1 < morphemes.size(); i++) {
            restorePronoun(word, morphemes, i);
            restoreLightVerb(morphemes, i);
            joinNegativePrefix(morphemes, i);
        }
    }

    /** The dictionary has 이동하다 as one verb, but it must match 이동 as 공부하다 matches 공부. */
    private static void splitDerivedVerb(List<Morpheme> morphemes, int i) {
        Morpheme verb = morphemes.get(i);
        int root = verb.term().length() - 1;
        if (verb.tag().isPredicate() && root >= 2 && "하되".indexOf(verb.term().charAt(root)) >= 0) {
            split(morphemes, i, root, Tag.XR, Tag.XSV);
        }
    }

    /** It has 정확히, 유동성 and 학생들 as whole words too, though it splits 정확한, 효율성 and 사람들. */
    private static void splitSuffix(List<Morpheme> morphemes, int i) {
        Morpheme whole = morphemes.get(i);
        int root = whole.term().length() - 1;
        char suffix = whole.term().charAt(root);
        if (root >= 2 && whole.tag() == Tag.MAG && suffix == '히') {
            split(morphemes, i, root, Tag.XR, Tag.XSA);
        } else if (root >= 2
                && "적성화들".indexOf(suffix) >= 0
                && (whole.tag() == Tag.NNG || (whole.tag() == Tag.NNP && suffix != '화') || whole.tag() == Tag.MM)
                && Dictionary.tags(whole.term().substring(0, root)).contains(Tag.NNG)) {
            split(morphemes, i, root, Tag.NNG, Tag.XSN);
        }
    }

    /** 안되다 and 못하다 are written with a space as often as without. */
    private static void splitNegatedVerb(List<Morpheme> morphemes, int i) {
        Morpheme verb = morphemes.get(i);
        if (verb.tag().isPredicate()
                && verb.term().length() == 2
                && "안못".indexOf(verb.term().charAt(0)) >= 0
                && "하되".indexOf(verb.term().charAt(1)) >= 0) {
            split(morphemes, i, 1, Tag.MAG, Tag.VV);
        }
    }

    private static void split(List<Morpheme> morphemes, int i, int length, Tag first, Tag second) {
        Morpheme whole = morphemes.get(i);
        int middle = whole.start() + length;
        if (middle < whole.end()) {
            morphemes.set(i, new Morpheme(whole.term().substring(0, length), first, whole.start(), middle));
            morphemes.add(i + 1, new Morpheme(whole.term().substring(length), second, middle, whole.end()));
        }
    }

    /** The ㅅ that joins two nouns belongs to neither: 고춧가루 is 고추 and 가루, however the dictionary has it. */
    private static void dropSaiSiot(List<Morpheme> morphemes, int i) {
        Morpheme noun = morphemes.get(i);
        String term = noun.term();
        for (int end = 2; (noun.tag() == Tag.NNG || noun.tag() == Tag.UNKNOWN) && end <= term.length(); end++) {
            if (!Chars.endsIn(term.charAt(end - 1), 'ㅅ')) {
                continue;
            }
            String plain = term.substring(0, end - 1) + Chars.withoutFinal(term.charAt(end - 1));
            String rest = term.substring(end);
            List<Morpheme> parts = Dictionary.noun(plain, noun.start());
            if (!parts.isEmpty()
                    && noun.length() == term.length()
                    && !Dictionary.isNoun(term.substring(0, end))
                    && (rest.isEmpty() ? precedesNoun(morphemes, i) : Dictionary.isNoun(rest))) {
                if (!rest.isEmpty()) {
                    parts.add(new Morpheme(rest, Tag.NNG, noun.start() + end, noun.end()));
                }
                morphemes.remove(i);
                morphemes.addAll(i, parts);
                return;
            }
        }
    }

    private static boolean precedesNoun(List<Morpheme> morphemes, int i) {
        return i + 1 < morphemes.size() && morphemes.get(i + 1).tag().isNominal();
    }

    /** The 하 of 못하다 and 잘하다 is the verb itself, and no suffix to be dropped. */
    private static void restoreLightVerb(List<Morpheme> morphemes, int i) {
        Morpheme verb = morphemes.get(i + 1);
        if (morphemes.get(i).tag() == Tag.MAG
                && morphemes.get(i).length() == 1
                && verb.tag().makesVerb()) {
            morphemes.set(i + 1, new Morpheme(verb.term(), Tag.VV, verb.start(), verb.end()));
        }
    }

    /** A pronoun takes particles only. Before anything else it is part of a longer word: the 제 of 제3조 is not 저의. */
    private static void restorePronoun(String word, List<Morpheme> morphemes, int i) {
        Morpheme pronoun = morphemes.get(i);
        if (pronoun.tag() != Tag.NP) {
            return;
        }
        for (int j = i + 1; j < morphemes.size() && morphemes.get(j).start() <= pronoun.end(); j++) {
            Tag next = morphemes.get(j).tag();
            if (next.isNoun() || next == Tag.SN || next == Tag.SL) {
                String written = word.substring(pronoun.start(), pronoun.end());
                morphemes.set(i, new Morpheme(written, Tag.XPN, pronoun.start(), pronoun.end()));
            }
        }
    }

    /** 불가능 must not count as 가능. At the start of a word, Nori often tags the prefix as a noun. */
    private static void joinNegativePrefix(List<Morpheme> morphemes, int i) {
        Morpheme prefix = morphemes.get(i);
        Morpheme noun = morphemes.get(i + 1);
        if (prefix.term().length() == 1
                && Inflection.isNegativePrefix(prefix.term().charAt(0))
                && (prefix.tag() == Tag.XPN || i == 0 || morphemes.get(i - 1).end() < prefix.start())
                && noun.tag().isNoun()
                && prefix.end() == noun.start()) {
            morphemes.set(i, new Morpheme(prefix.term() + noun.term(), noun.tag(), prefix.start(), noun.end()));
            morphemes.remove(i + 1);
        }
    }
}
