/**
 * Checks explanations, and says why a number is not the expected one.
 *
 * <ul>
 *   <li>{@link org.jeoul.similarity.compare.Recomputation} works out every node of a tree from its children.
 *   <li>{@link org.jeoul.similarity.compare.ScoreTree} finds values by term and symbol, and checks a printed one.
 *   <li>{@link org.jeoul.similarity.compare.Comparison} sets two trees side by side.
 *   <li>{@link org.jeoul.similarity.compare.Diagnosis} tries variants of a formula until one gives a printed figure.
 * </ul>
 *
 * <p>The trees may be Jeoul's, stock Lucene's, Elasticsearch's or OpenSearch's. No arithmetic is shared with the
 * scorers: formulas are text here, which is read and evaluated in doubles.
 */
@NullMarked
package org.jeoul.similarity.compare;

import org.jspecify.annotations.NullMarked;
