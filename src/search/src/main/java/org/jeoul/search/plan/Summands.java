package org.jeoul.search.plan;

import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.Query;
import org.jspecify.annotations.Nullable;

/**
 * Flattens a tree of Boolean queries and boosts into the leaves whose scores it adds up. That is possible if each leaf
 * scores in every hit that it matches, which fails for a conjunction inside an optional clause.
 */
final class Summands {
    /**
     * A leaf, with the product of the boosts above it.
     *
     * @param required whether it matches every hit
     */
    record Leaf(Query query, float boost, boolean required) {}

    private final List<Leaf> leaves = new ArrayList<>();
    private int sums;

    private Summands() {}

    /**
     * Returns the summands of a query, or null if its score is not their plain sum.
     *
     * @param required whether the query decides alone what is a hit; if not, it must be a disjunction
     */
    static @Nullable Summands of(Query query, float boost, boolean required) {
        Summands summands = new Summands();
        return summands.add(query, boost, required) ? summands : null;
    }

    List<Leaf> leaves() {
        return leaves;
    }

    /** Whether Lucene adds the leaves up in one step. It rounds each nested sum to a float, and optional clauses too. */
    boolean isFlat() {
        return sums <= 1;
    }

    private boolean add(Query query, float boost, boolean required) {
        if (query instanceof BoostQuery boosted) {
            return add(boosted.getQuery(), boosted.getBoost() * boost, required);
        }
        if (!(query instanceof BooleanQuery bool)) {
            return leaves.add(new Leaf(query, boost, required));
        }
        int optional = bool.getClauses(Occur.SHOULD).size();
        int scoring = optional + bool.getClauses(Occur.MUST).size();
        int minimum = minimumShouldMatch(bool);
        if (!required && (optional < bool.clauses().size() || minimum > 1)) {
            return false;
        }
        sums += scoring < 2 ? 0 : optional == 0 || optional == scoring ? 1 : 2;
        for (BooleanClause clause : bool) {
            boolean always = required && (clause.isRequired() || optional <= minimum);
            if (clause.isScoring() && !add(clause.query(), boost, always)) {
                return false;
            }
        }
        return true;
    }

    /** Returns how many optional clauses must match. With no required clause, that is at least one. */
    static int minimumShouldMatch(BooleanQuery query) {
        boolean anyRequired = !query.getClauses(Occur.MUST).isEmpty()
                || !query.getClauses(Occur.FILTER).isEmpty();
        return Math.max(query.getMinimumNumberShouldMatch(), anyRequired ? 0 : 1);
    }
}
