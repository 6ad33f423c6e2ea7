/**
 * TF-IDF and BM25 similarities whose scores equal the formula.
 *
 * <h2>Choosing</h2>
 *
 * {@link org.jeoul.similarity.OkapiBM25Similarity} ranks best. {@link org.jeoul.similarity.ClassicTfIdfSimilarity}
 * gives the numbers of a textbook and {@link org.jeoul.similarity.SklearnTfIdfSimilarity} those of scikit-learn.
 * {@link org.jeoul.similarity.Models#parse} reads any of them from text, and presets that reproduce other libraries.
 *
 * <h2>Tuning</h2>
 *
 * Every model writes Lucene's own norms, so a change of model or parameters needs no reindexing. A plain searcher
 * scores on the lengths in those norms, which Lucene rounds; {@code org.jeoul.search.ExactSearcher} uses the true ones.
 *
 * <h2>Building on it</h2>
 *
 * A {@link org.jeoul.similarity.Weighting} is a model applied to one field. It and the other classes marked "Expert"
 * serve code that walks postings itself.
 */
@NullMarked
package org.jeoul.similarity;

import org.jspecify.annotations.NullMarked;
