/** Building, changing and searching an index of a corpus. Start at {@link org.jeoul.experiments.index.SearchIndex}. */
@NullMarked
package org.jeoul.experiments.index;

import org.jspecify.annotations.NullMarked;
