/** Presents an experiment's results: see {@link org.jeoul.experiments.report.ReportFormat}. */
@NullMarked
package org.jeoul.experiments.report;

import org.jspecify.annotations.NullMarked;
