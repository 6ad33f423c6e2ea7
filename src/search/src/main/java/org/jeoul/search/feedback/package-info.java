/** Expands a query with words from its first hits: {@link org.jeoul.search.feedback.Rm3}. */
@NullMarked
package org.jeoul.search.feedback;

import org.jspecify.annotations.NullMarked;
