/** Korean analysis beside stock Nori. */
@NullMarked
package org.jeoul.benchmarks.korean;

import org.jspecify.annotations.NullMarked;
