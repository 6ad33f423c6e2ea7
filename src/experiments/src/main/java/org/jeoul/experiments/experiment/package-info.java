/**
 * Runs every analyzer with every model over test collections, tunes their parameters, and compares the outcomes. Start
 * at {@link org.jeoul.experiments.experiment.Experiment}.
 */
@NullMarked
package org.jeoul.experiments.experiment;

import org.jspecify.annotations.NullMarked;
