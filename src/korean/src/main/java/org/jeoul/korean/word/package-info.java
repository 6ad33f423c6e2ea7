/** From text to analysed words: numbers, codes, ambiguity, repairs and the cache. Internal. */
@NullMarked
package org.jeoul.korean.word;

import org.jspecify.annotations.NullMarked;
