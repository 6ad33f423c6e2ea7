/** Top-k search beside stock Lucene. */
@NullMarked
package org.jeoul.benchmarks.topk;

import org.jspecify.annotations.NullMarked;
