/**
 * Checks figures from outside against the formulas: {@link org.jeoul.experiments.verify.WorkedExample} those that
 * somebody printed, {@link org.jeoul.experiments.verify.EngineHit} those that a search engine explains.
 */
@NullMarked
package org.jeoul.experiments.verify;

import org.jspecify.annotations.NullMarked;
