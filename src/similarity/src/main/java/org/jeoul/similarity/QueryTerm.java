package org.jeoul.similarity;

/**
 * Expert: one distinct term of a query.
 *
 * @param count how often the query repeats it
 * @param boost the sum of the boosts of those repeats
 * @param docFreq the number of documents that hold it, at least 1
 */
public record QueryTerm(int count, float boost, long docFreq) {}
