/** Reading text files as people save them, reporting bad input, and writing files whole or not at all. */
@NullMarked
package org.jeoul.experiments.io;

import org.jspecify.annotations.NullMarked;
