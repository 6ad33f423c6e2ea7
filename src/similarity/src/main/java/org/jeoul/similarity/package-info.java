/** TF-IDF and BM25 similarities whose scores equal the formula. */
@NullMarked
package org.jeoul.similarity;

import org.jspecify.annotations.NullMarked;
