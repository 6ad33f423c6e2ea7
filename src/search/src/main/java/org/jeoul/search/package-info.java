/** Exact and fast search on any Lucene index. */
@NullMarked
package org.jeoul.search;

import org.jspecify.annotations.NullMarked;
