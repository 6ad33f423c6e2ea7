/**
 * What makes a score exact: true lengths, statistics of live documents, and vector norms. Not exported.
 *
 * <p>From the bottom up:
 *
 * <ul>
 *   <li>{@code SegmentField} and {@code Deletions} hold what is known of one segment, and outlive a refresh.
 *   <li>{@code IndexStatistics} adds them up for one reader.
 *   <li>{@link org.jeoul.search.exact.IndexFormula} applies a model to those statistics, with a {@link
 *       org.jeoul.search.exact.LeafFormula} for each segment.
 *   <li>{@link org.jeoul.search.exact.Scoring} chooses the model and the statistics of each field.
 *   <li>{@link org.jeoul.search.exact.LuceneScorers} runs any Lucene query under a {@code Scoring}, and {@link
 *       org.jeoul.search.exact.TermAtATimeScorer} the sums of terms that Lucene's scorers cannot compute.
 * </ul>
 */
@NullMarked
package org.jeoul.search.exact;

import org.jspecify.annotations.NullMarked;
