/**
 * The one place that reads a {@link org.apache.lucene.search.Query} and chooses how to run it. Not exported.
 *
 * <ol>
 *   <li>{@link org.jeoul.search.plan.Rewriter} adds a few steps to Lucene's rewrite, for models that weigh a query as a
 *       whole or limit the vocabulary. No later step changes which documents match.
 *   <li>{@link org.jeoul.search.plan.TermSumReader} recognises a query whose score is a sum over the terms that a hit
 *       holds, and splits it into those terms and a Boolean condition.
 *   <li>{@link org.jeoul.search.plan.Planner} chooses the path. All paths give the same hits and the same scores, to
 *       the bit.
 * </ol>
 */
@NullMarked
package org.jeoul.search.plan;

import org.jspecify.annotations.NullMarked;
