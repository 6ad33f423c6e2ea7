/** From a text to the words that a hit must hold and the terms that order hits, and respelling. Internal. */
@NullMarked
package org.jeoul.korean.query;

import org.jspecify.annotations.NullMarked;
