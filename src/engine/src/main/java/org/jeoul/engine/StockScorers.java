package org.jeoul.engine;

import java.util.Map;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.jspecify.annotations.Nullable;

/** Lucene's own scorers, for the engines on Lucene 9. */
final class StockScorers extends Scorers {
    @Override
    public void clearCache() {
        // There is none.
    }

    @Override
    int mostTerms() {
        return IndexSearcher.getMaxClauseCount();
    }

    @Override
    Query of(Map<Term, Float> terms, @Nullable Query condition) {
        BooleanQuery.Builder sum = new BooleanQuery.Builder();
        terms.forEach((term, boost) -> sum.add(new BoostQuery(new TermQuery(term), boost), Occur.SHOULD));
        return condition == null ? sum.build() : new FilteredSum(sum.build(), condition);
    }
}
