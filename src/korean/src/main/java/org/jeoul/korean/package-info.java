/** Korean analysis on Nori. */
@NullMarked
package org.jeoul.korean;

import org.jspecify.annotations.NullMarked;
