/** Documents and queries, read from JSON Lines, CSV, TSV, TREC SGML, plain text and BEIR folders. */
@NullMarked
package org.jeoul.experiments.corpus;

import org.jspecify.annotations.NullMarked;
