/** Nori's dictionary and costs, and the lattice on them. No other code touches Nori's internals. Internal. */
@NullMarked
package org.jeoul.korean.dictionary;

import org.jspecify.annotations.NullMarked;
