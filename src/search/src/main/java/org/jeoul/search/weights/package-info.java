/**
 * The weights behind the scores, read from an ordinary index that stores no term vectors.
 *
 * <p>Start from {@link org.jeoul.search.weights.TermWeights}. It gives the {@link org.jeoul.search.weights.TermVector}
 * of a document or of new text, the documents nearest to one by cosine, and the whole {@link
 * org.jeoul.search.weights.DocumentTermMatrix}, row by row.
 */
@NullMarked
package org.jeoul.search.weights;

import org.jspecify.annotations.NullMarked;
