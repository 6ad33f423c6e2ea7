/** The plugins beside stock BM25 and the official Nori plugin, on a running node. */
@NullMarked
package org.jeoul.benchmarks.engine;

import org.jspecify.annotations.NullMarked;
