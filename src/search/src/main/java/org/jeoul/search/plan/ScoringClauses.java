package org.jeoul.search.plan;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.IOFunction;

/** Rebuilds Boolean queries, boosts and dis-max queries around other scoring clauses. Any other query is a leaf. */
final class ScoringClauses {
    private ScoringClauses() {}

    /** Replaces every scoring query in a tree, from the leaves up. */
    static Query replaceAll(Query query, IOFunction<Query, Query> replacement) throws IOException {
        return replacement.apply(replace(query, child -> replaceAll(child, replacement)));
    }

    /** Returns the query with its scoring clauses replaced, or the same instance if none changes. */
    @SuppressWarnings("ReferenceEquality") // Term queries with other statistics are equal.
    static Query replace(Query query, IOFunction<Query, Query> replacement) throws IOException {
        boolean changed = false;
        if (query instanceof BoostQuery boosted) {
            Query inner = replacement.apply(boosted.getQuery());
            return inner == boosted.getQuery() ? query : new BoostQuery(inner, boosted.getBoost());
        }
        if (query instanceof DisjunctionMaxQuery best) {
            List<Query> disjuncts = new ArrayList<>();
            for (Query disjunct : best.getDisjuncts()) {
                disjuncts.add(replacement.apply(disjunct));
                changed |= disjuncts.getLast() != disjunct;
            }
            return changed ? new DisjunctionMaxQuery(disjuncts, best.getTieBreakerMultiplier()) : query;
        }
        if (query instanceof BooleanQuery bool) {
            List<BooleanClause> clauses = new ArrayList<>(bool.clauses().size());
            for (BooleanClause clause : bool) {
                clauses.add(
                        clause.isScoring()
                                ? new BooleanClause(replacement.apply(clause.query()), clause.occur())
                                : clause);
                changed |= clauses.getLast().query() != clause.query();
            }
            int minimum = bool.getMinimumNumberShouldMatch();
            return changed
                    ? new BooleanQuery.Builder()
                            .add(clauses)
                            .setMinimumNumberShouldMatch(minimum)
                            .build()
                    : query;
        }
        return query;
    }
}
