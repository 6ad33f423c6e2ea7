package org.jeoul.korean.word;

import java.util.ArrayList;
import java.util.List;
import org.jeoul.korean.dictionary.Morpheme;

/**
 * The morphemes of a word, as they are collected.
 *
 * @param main the likeliest reading
 * @param others morphemes of other readings
 * @param othersWhenAlone the same, but unlikely in a sentence: 하자 is "let's", yet as a whole query it is "defect"
 */
record Readings(List<Morpheme> main, List<Morpheme> others, List<Morpheme> othersWhenAlone) {
    Readings() {
        this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }
}
