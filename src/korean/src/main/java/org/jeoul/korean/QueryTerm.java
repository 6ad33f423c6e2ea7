package org.jeoul.korean;

import org.apache.lucene.index.Term;

/**
 * One weighted term of a Korean query.
 *
 * @param term the term, in the field of its evidence
 * @param evidence the kind of term
 * @param weight its boost, however often it occurs in the query
 * @param optional true if it is no part of any word of the query, and so only adds to the score of hits
 */
public record QueryTerm(Term term, Evidence evidence, float weight, boolean optional) {}
