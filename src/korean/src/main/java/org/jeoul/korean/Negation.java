package org.jeoul.korean;

import java.util.List;

/** Makes a text and its opposite differ in their terms, however they are spaced. */
final class Negation {
    private static final String PREFIXES = "불부비미무";

    private Negation() {}

    /** Joins a negative prefix to its noun, so that 불가능 does not count as 가능. */
    static void joinPrefixes(List<Morpheme> morphemes) {
        for (int i = 0; i + 1 < morphemes.size(); i++) {
            Morpheme prefix = morphemes.get(i);
            Morpheme noun = morphemes.get(i + 1);
            if (prefix.term().length() == 1
                    && PREFIXES.contains(prefix.term())
                    && (prefix.tag() == Tag.XPN || i == 0)
                    && noun.tag().isNoun()
                    && prefix.end() == noun.start()) {
                morphemes.set(i, new Morpheme(prefix.term() + noun.term(), noun.tag(), prefix.start(), noun.end()));
                morphemes.remove(i + 1);
            }
        }
    }
}
