package org.jeoul.search.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.BytesRef;
import org.jeoul.search.exact.FieldGroup;
import org.jspecify.annotations.Nullable;

/** Says in Lucene's own queries what a bag of words says. */
final class LuceneQueries {
    private LuceneQueries() {}

    /** Returns a query with the bag's hits. Optional terms are in it for the sake of {@link Weight#matches}. */
    static Query matching(List<Bag.Clause> clauses) {
        Map<Boolean, Map<String, List<BytesRef>>> tokens = Map.of(false, new TreeMap<>(), true, new TreeMap<>());
        for (Bag.Clause clause : clauses) {
            for (FieldGroup.Member field : clause.fields().members()) {
                Objects.requireNonNull(tokens.get(clause.optional()))
                        .computeIfAbsent(field.name(), unused -> new ArrayList<>())
                        .add(clause.token());
            }
        }
        BooleanQuery.Builder query = new BooleanQuery.Builder();
        for (boolean optional : List.of(false, true)) {
            BooleanQuery.Builder any = new BooleanQuery.Builder();
            Objects.requireNonNull(tokens.get(optional))
                    .forEach((field, ofField) -> any.add(new TermInSetQuery(field, ofField), Occur.SHOULD));
            query.add(any.build(), optional ? Occur.SHOULD : Occur.MUST);
        }
        return query.build();
    }

    /**
     * Returns a query that adds up the scores of single-field clauses.
     *
     * @param filter says what is a hit, if not every document with a term is one
     * @param needsTerm whether every hit holds one of the terms, which lets Lucene prune
     */
    static Query scoring(List<Bag.Clause> clauses, @Nullable Query filter, boolean needsTerm) {
        List<Query> terms = new ArrayList<>(clauses.size());
        for (Bag.Clause clause : clauses) {
            Query term = new TermQuery(new Term(clause.fields().name(0), clause.token()));
            terms.add(clause.boost() == 1 ? term : new BoostQuery(term, clause.boost()));
        }
        BooleanQuery.Builder sum = disjunction(terms).setMinimumNumberShouldMatch(needsTerm ? 1 : 0);
        return (filter == null ? sum : sum.add(filter, Occur.FILTER)).build();
    }

    /** Nests where one level, with a filter, would pass Lucene's clause limit. */
    private static BooleanQuery.Builder disjunction(List<Query> queries) {
        int perClause = Math.ceilDiv(queries.size(), Math.max(2, IndexSearcher.getMaxClauseCount() - 1));
        BooleanQuery.Builder any = new BooleanQuery.Builder();
        for (int from = 0; from < queries.size(); from += perClause) {
            List<Query> part = queries.subList(from, Math.min(queries.size(), from + perClause));
            any.add(part.size() == 1 ? part.getFirst() : disjunction(part).build(), Occur.SHOULD);
        }
        return any;
    }
}
