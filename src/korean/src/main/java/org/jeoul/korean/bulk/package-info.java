/** Inverts character evidence by sorting, for the bulk writer. Internal. */
@NullMarked
package org.jeoul.korean.bulk;

import org.jspecify.annotations.NullMarked;
