/** The user's lists: nouns, synonyms, stop words and stop tags. Internal. */
@NullMarked
package org.jeoul.korean.rules;

import org.jspecify.annotations.NullMarked;
