package org.jeoul.korean;

import org.apache.lucene.index.Term;

/**
 * One weighted term of a Korean query.
 *
 * @param term the term, in the field of its evidence
 * @param evidence the kind of term
 * @param weight its boost, however often it occurs in the query
 * @param optional true if it only adds to the score of documents that another term has found
 */
public record QueryTerm(Term term, Evidence evidence, float weight, boolean optional) {}
