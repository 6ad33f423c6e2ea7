/** Classes of characters, and Unicode folding. Internal. */
@NullMarked
package org.jeoul.korean.text;

import org.jspecify.annotations.NullMarked;
