package org.jeoul.similarity.compare;

/** One way in which a number departs from a model, such as {@code log base 10, not e}. */
public record Cause(Kind kind, String description) {
    /** What the departure concerns. */
    public enum Kind {
        LOG_BASE,
        TF,
        IDF,
        /** BM25's factor k1 + 1 is missing, or is there where the model has none. */
        K1_PLUS_ONE,
        /** Another k1, b or delta. */
        PARAMETER,
        /** Another formula for BM25's B. */
        LENGTH_FACTOR,
        NORM,
        /** The query's terms are weighted otherwise, or some are left out. */
        QUERY,
        ROUNDED_LENGTH,
        /** Another N, n, f, L or A. */
        STATISTICS,
        /** The factors are put together otherwise. */
        ARITHMETIC,
        /** Digits were dropped too early. */
        ROUNDING,
        /** The right value was copied wrongly. */
        TYPO,
        OTHER_MODEL,
        OTHER_DOCUMENT,
        OTHER_TERM,
        OTHER_ANALYZER
    }

    @Override
    public String toString() {
        return description;
    }
}
