package org.jeoul.search.plan;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.jeoul.search.exact.DocFreqs;
import org.jeoul.search.exact.FieldTerm;
import org.jeoul.search.exact.IndexFormula;
import org.jeoul.search.exact.Scoring;
import org.jeoul.search.exact.TermScorers;
import org.jeoul.search.topk.Condition;
import org.jeoul.search.topk.ImpactCache;
import org.jeoul.similarity.QueryTerm;
import org.jspecify.annotations.Nullable;

/**
 * A query whose score is a sum over the terms that a hit holds.
 *
 * @param clauses the scored terms, with all boosts applied
 * @param terms the same, each with its formula
 * @param scoredAsWritten whether Lucene's scorers, given the query itself, add up the same floats in the same way
 */
record TermSum(
        Query query,
        List<Bag.Clause> clauses,
        List<FieldTerm> terms,
        Condition condition,
        Scoring scoring,
        @Nullable ImpactCache cache,
        boolean scoredAsWritten) {

    /** With a greater boost a sum may overflow, to infinity in Lucene's scorers and to the greatest float in ours. */
    private static final float HUGE_BOOST = 1e28f;

    /** Gives the n of the term with an index. */
    interface DocFreqSource {
        long of(int term) throws IOException;
    }

    TermScorers weigh(DocFreqSource docFreqs) throws IOException {
        List<QueryTerm> occurrences = new ArrayList<>(clauses.size());
        for (Bag.Clause clause : clauses) {
            occurrences.add(new QueryTerm(clause.count(), clause.boost(), docFreqs.of(occurrences.size())));
        }
        return new TermScorers(terms, occurrences);
    }

    /** Weighs the terms by looking each up in the index. */
    TermScorers weigh() throws IOException {
        DocFreqs index = new DocFreqs(scoring);
        return weigh(term -> index.of(terms.get(term).fields(), terms.get(term).token()));
    }

    /** Whether they are fast at it, too. They are not if a filter makes them go through the same terms a second time. */
    boolean isFastInLucene() {
        return suitsLucene() && condition.termTests() <= terms.size();
    }

    /** Whether Lucene's scorers can compute each term's score, in as little memory as its clause limit stands for. */
    boolean suitsLucene() {
        for (int i = 0; i < clauses.size(); i++) {
            IndexFormula.Key formula = terms.get(i).formula().key();
            if (!formula.fields().isPlain()
                    || formula.model().needsExactSearcher()
                    || clauses.get(i).boost() > HUGE_BOOST) {
                return false;
            }
        }
        return scoredAsWritten || clauses.size() < IndexSearcher.getMaxClauseCount();
    }
}
