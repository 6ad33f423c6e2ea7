package org.jeoul.similarity;

import java.util.function.Supplier;
import org.apache.lucene.search.Explanation;

/** A term's weight in the query, for models that do more than add up its repeats. */
record QueryWeight(double value, Supplier<Explanation> explanation) {
    static Explanation explainCount(QueryTerm term, String symbol) {
        return Explanation.match(term.count(), symbol + ", occurrences in the query");
    }

    /** Returns the term's scorer, in which this weight stands for the repeats. */
    FormulaScorer scorer(Weighting weighting, QueryTerm term) {
        return new FormulaScorer(weighting, term.boost() / term.count(), this, term.docFreq());
    }
}
