package org.jeoul.korean;

import java.util.ArrayList;
import java.util.List;

/**
 * The morphemes of a word, as they are collected.
 *
 * @param main the likeliest reading
 * @param others stems that may stand in place of the main morpheme at the same start
 * @param othersWhenAlone the same, but unlikely in a sentence: 하자 is "let's", yet as a whole query it is "defect"
 */
record Readings(List<Morpheme> main, List<Morpheme> others, List<Morpheme> othersWhenAlone) {
    Readings() {
        this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }
}
