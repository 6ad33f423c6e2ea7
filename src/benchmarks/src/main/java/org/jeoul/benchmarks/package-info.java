/** Side-by-side measurements against peers. */
@NullMarked
package org.jeoul.benchmarks;

import org.jspecify.annotations.NullMarked;
