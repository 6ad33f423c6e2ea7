package org.jeoul.search;

/** How an {@link ExactSearcher} finds a query's top hits. Every path gives the same hits with the same scores. */
public enum SearchPath {
    /** The fast path: block-max MaxScore on the quantized impacts in a {@link PostingsCache}. */
    MAX_SCORE,

    /** One pass over each term's postings in bounded memory, for a sum of terms that neither other path can take. */
    TERM_AT_A_TIME,

    /** Lucene's own scorers, on true lengths. A {@link BagOfWordsQuery} among the clauses is planned by itself. */
    LUCENE
}
