package org.jeoul.search.topk;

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
