/**
 * Joins rankings. {@link org.jeoul.search.fusion.Fusion} is the arithmetic, and {@link
 * org.jeoul.search.fusion.HybridSearch} applies it to a keyword query and a nearest-neighbour search.
 */
@NullMarked
package org.jeoul.search.fusion;

import org.jspecify.annotations.NullMarked;
