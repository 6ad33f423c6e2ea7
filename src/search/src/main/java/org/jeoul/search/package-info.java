/**
 * Exact and fast search on any Lucene index.
 *
 * <h2>Searching</h2>
 *
 * {@link org.jeoul.search.ExactSearcher} takes the place of an {@code IndexSearcher}, and runs any Lucene query on true
 * lengths and live statistics. {@link org.jeoul.search.BagOfWordsQuery} is a query of any number of terms, over single
 * or {@linkplain org.jeoul.search.WeightedField weighted} fields, for that searcher or a plain one.
 *
 * <h2>Tuning</h2>
 *
 * Sums of terms take a fast path, whose memory a {@link org.jeoul.search.PostingsCache} limits. {@link
 * org.jeoul.search.ExactSearcher#path} tells whether a query takes it.
 *
 * <h2>Built on it</h2>
 *
 * {@link org.jeoul.search.weights} gives the term weights behind the scores, {@link org.jeoul.search.fusion} joins
 * rankings, {@link org.jeoul.search.feedback} expands queries, and {@link org.jeoul.search.calibration} turns scores
 * into probabilities.
 *
 * <h2>Inside</h2>
 *
 * Three packages are not exported, and each calls only those after it: {@code plan} chooses how a query runs, {@code
 * topk} is the fast path, and {@code exact} supplies lengths and statistics.
 */
@NullMarked
package org.jeoul.search;

import org.jspecify.annotations.NullMarked;
