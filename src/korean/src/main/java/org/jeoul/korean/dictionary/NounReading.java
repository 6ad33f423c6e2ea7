package org.jeoul.korean.dictionary;

import java.util.List;

/**
 * A word read as a compound noun.
 *
 * @param extraCost how much dearer it is than the cheapest reading, in Nori's costs
 * @param lastEntryLength the syllables of its last dictionary entry, which may be several morphemes
 */
public record NounReading(List<Morpheme> morphemes, int extraCost, int lastEntryLength) {}
