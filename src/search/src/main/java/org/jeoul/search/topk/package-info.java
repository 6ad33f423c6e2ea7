/**
 * Top-k retrieval by block-max MaxScore on quantized impacts. Not exported.
 *
 * <h2>Terms</h2>
 *
 * <ul>
 *   <li>A posting's <em>impact</em> is its score without the term's idf and boost. An {@link
 *       org.jeoul.search.topk.ImpactList} holds a term's impacts in one segment, <em>quantized</em> to a byte each,
 *       and the {@link org.jeoul.search.topk.ImpactCache} keeps those lists.
 *   <li>Documents are scanned a <em>window</em> at a time. The windows are the blocks of block-max: a list knows its
 *       greatest impact in each.
 *   <li>A document's <em>bound</em> is a whole number that confines its score; see {@link
 *       org.jeoul.search.topk.ScoreBounds}, which also says why pruning by it is safe.
 *   <li>The <em>threshold</em> is the least bound with which a document can still enter the top k. A document that
 *       reaches it is a <em>candidate</em>.
 * </ul>
 *
 * <h2>A search</h2>
 *
 * {@link org.jeoul.search.topk.WindowSearch} finds the candidates of a window, with {@link
 * org.jeoul.search.topk.MaxScoreScan} for their bounds and a {@link org.jeoul.search.topk.Matcher} for the query's
 * Boolean condition. {@link org.jeoul.search.topk.CandidateScorer} gives them exact scores. Two classes drive these:
 * {@link org.jeoul.search.topk.TopKSearch} when k is known, and {@link org.jeoul.search.topk.ImpactScorer} under any
 * collector. {@link org.jeoul.search.topk.TiedTermSearch} takes the one case that bounds cannot prune.
 *
 * <p>See Turtle and Flood, "Query evaluation: strategies and optimizations" (1995), for MaxScore; Ding and Suel,
 * "Faster top-k document retrieval using block-max indexes" (2011); and Anh, de Kretser and Moffat, "Vector-space
 * ranking with effective early termination" (2001), for quantized impacts.
 */
@NullMarked
package org.jeoul.search.topk;

import org.jspecify.annotations.NullMarked;
