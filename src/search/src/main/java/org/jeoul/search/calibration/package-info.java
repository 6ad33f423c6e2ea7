/**
 * Turns scores into probabilities of relevance. Fit a {@link org.jeoul.search.calibration.Calibration} to the {@link
 * org.jeoul.search.calibration.Observation}s of some queries, and apply it to the hits of others.
 */
@NullMarked
package org.jeoul.search.calibration;

import org.jspecify.annotations.NullMarked;
