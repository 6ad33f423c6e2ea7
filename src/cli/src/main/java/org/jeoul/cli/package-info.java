/** The jeoul command. */
@NullMarked
package org.jeoul.cli;

import org.jspecify.annotations.NullMarked;
