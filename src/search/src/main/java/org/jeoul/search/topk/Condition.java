package org.jeoul.search.topk;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.search.Query;

/** What a document must satisfy to be a hit: a Boolean expression over a query's terms and other queries. */
public sealed interface Condition {
    /** The document holds the query's term with this index. */
    record Holds(int term) implements Condition {}

    /** At least so many of the conditions hold: one for OR, all for AND. */
    record AtLeast(int minimum, List<Condition> conditions) implements Condition {
        boolean isAll() {
            return minimum == conditions.size();
        }
    }

    /** The condition does not hold. */
    record Not(Condition condition) implements Condition {}

    /** The document matches a query that is left to Lucene's scorers. */
    record Matches(Query query) implements Condition {}

    /** Whether this says no more and no less than that a document holds any of the query's terms. */
    default boolean isAnyOf(int terms) {
        return this instanceof AtLeast any
                && any.minimum == 1
                && any.conditions.equals(
                        IntStream.range(0, terms).mapToObj(Holds::new).toList());
    }

    /** Adds the terms each of which satisfies this, whatever else a document holds. */
    default void addSufficientTerms(BitSet terms) {
        if (this instanceof Holds holds) {
            terms.set(holds.term);
        } else if (this instanceof AtLeast any && any.minimum == 1) {
            any.conditions.forEach(condition -> condition.addSufficientTerms(terms));
        } else if (this instanceof AtLeast all && all.isAll()) {
            BitSet common = new BitSet();
            all.conditions.getFirst().addSufficientTerms(common);
            for (int i = 1; i < all.conditions.size() && !common.isEmpty(); i++) {
                BitSet ofOne = new BitSet();
                all.conditions.get(i).addSufficientTerms(ofOne);
                common.and(ofOne);
            }
            terms.or(common);
        }
    }

    /** Whether every document that satisfies this has been tested by one of Lucene's scorers. */
    default boolean hasFilter() {
        return switch (this) {
            case AtLeast all -> all.isAll() && all.conditions.stream().anyMatch(Condition::hasFilter);
            case Not not -> not.condition.hasFilter();
            default -> this instanceof Matches;
        };
    }

    /** Returns how often this names a term. */
    default int termTests() {
        return switch (this) {
            case AtLeast counted ->
                counted.conditions.stream().mapToInt(Condition::termTests).sum();
            case Not not -> not.condition.termTests();
            default -> this instanceof Holds ? 1 : 0;
        };
    }

    /** Whether a document can only satisfy this by holding a term. */
    default boolean needsTerm() {
        if (this instanceof AtLeast counted) {
            int without = 0;
            for (Condition condition : counted.conditions) {
                without += condition.needsTerm() ? 0 : 1;
            }
            return without < counted.minimum;
        }
        return this instanceof Holds;
    }
}
