package org.jeoul.korean.query;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.FilterWeight;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Matches;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;

/**
 * Names morphemes in a query for highlighters, at no cost to the search.
 *
 * <p>Words are found and scored by their bigrams, but highlighters mark the terms of the text's own field, and only those
 * of Lucene's usual queries. So a condition C becomes {@code C OR (C AND any morpheme)}. The second half adds no hit, so its
 * C tells scorers that there is nothing to read, and answers only when asked where a document matches.
 */
public final class Highlights {
    private Highlights() {}

    public static Query add(Query condition, List<Term> morphemes) {
        Query any = Clauses.join(morphemes.stream().<Query>map(TermQuery::new).toList(), Occur.SHOULD);
        Query marked = Clauses.join(List.of(new MatchesOnly(condition), any), Occur.FILTER);
        return Clauses.join(List.of(condition, marked), Occur.SHOULD);
    }

    private static final class MatchesOnly extends Query {
        private final Query condition;

        MatchesOnly(Query condition) {
            this.condition = condition;
        }

        @Override
        public Weight createWeight(IndexSearcher searcher, ScoreMode scoreMode, float boost) throws IOException {
            // Lucene 9 and 10 ask different methods of a weight, so the empty one is borrowed.
            return new FilterWeight(
                    this, new MatchNoDocsQuery("only for highlighters").createWeight(searcher, scoreMode, boost)) {
                @Override
                public @Nullable Matches matches(LeafReaderContext leaf, int doc) throws IOException {
                    return condition
                            .createWeight(searcher, ScoreMode.COMPLETE_NO_SCORES, 1)
                            .matches(leaf, doc);
                }
            };
        }

        @Override
        public void visit(QueryVisitor visitor) {
            // Its terms are those of the condition beside it.
        }

        @Override
        public String toString(@Nullable String field) {
            return "highlight";
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof MatchesOnly same && condition.equals(same.condition);
        }

        @Override
        public int hashCode() {
            return 31 * classHash() + condition.hashCode();
        }
    }
}
