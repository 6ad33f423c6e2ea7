/** Collections, indexing, runs, metrics and reports. */
@NullMarked
package org.jeoul.experiments;

import org.jspecify.annotations.NullMarked;
