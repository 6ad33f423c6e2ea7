/** An index's term weights for people and other programs: keywords, and matrices as files. */
@NullMarked
package org.jeoul.experiments.matrix;

import org.jspecify.annotations.NullMarked;
