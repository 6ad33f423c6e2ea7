package org.jeoul.korean;

import java.util.List;

/** Amends the splits that are sound grammar, or that the dictionary holds, but that serve search badly. */
final class Repairs {
    private Repairs() {}

    static boolean isNegativePrefix(char c) {
        return "불부비미무".indexOf(c) >= 0;
    }

    static void apply(String word, List<Morpheme> morphemes) {
        for (int i = 0; i < morphemes.size(); i++) {
            splitDerivedVerb(morphemes, i);
            splitNegatedVerb(morphemes, i);
        }
        for (int i = 0; i + 1 < morphemes.size(); i++) {
            restorePronoun(word, morphemes, i);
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
                && isNegativePrefix(prefix.term().charAt(0))
                && (prefix.tag() == Tag.XPN || i == 0 || morphemes.get(i - 1).end() < prefix.start())
                && noun.tag().isNoun()
                && prefix.end() == noun.start()) {
            morphemes.set(i, new Morpheme(prefix.term() + noun.term(), noun.tag(), prefix.start(), noun.end()));
            morphemes.remove(i + 1);
        }
    }
}
