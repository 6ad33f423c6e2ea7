package org.jeoul.korean.query;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;

/** Makes Boolean queries of any size. A long text has more terms than Lucene allows clauses, and none may be dropped. */
public final class Clauses {
    private Clauses() {}

    /** Any of the queries, or all of them. What does not fit one Boolean query is nested. */
    public static Query join(List<Query> queries, Occur occur) {
        if (queries.size() == 1) {
            return queries.get(0);
        }
        int width = Math.max(2, IndexSearcher.getMaxClauseCount());
        if (queries.size() > width) {
            List<Query> chunks = new ArrayList<>();
            for (int from = 0; from < queries.size(); from += width) {
                chunks.add(join(queries.subList(from, Math.min(queries.size(), from + width)), occur));
            }
            return join(chunks, occur);
        }
        BooleanQuery.Builder joined = new BooleanQuery.Builder();
        queries.forEach(query -> joined.add(query, occur));
        return joined.build();
    }

    /** Lucene's limit on the terms of a query, less a tenth for the caller's own clauses. */
    public static int limit() {
        return IndexSearcher.getMaxClauseCount() - IndexSearcher.getMaxClauseCount() / 10;
    }

    /** The tree itself if it is within the {@link #limit}, or else the tree as one clause. */
    public static Query withinLimit(Query tree, int termCount) {
        return termCount <= limit() ? tree : new AsOneClause(tree);
    }

    /** Reports a tree's terms, a field at a time, as those of the query that stands for it. */
    public static void visitTerms(Query tree, Query owner, QueryVisitor visitor) {
        Set<Term> terms = new LinkedHashSet<>();
        tree.visit(QueryVisitor.termCollector(terms));
        QueryVisitor any = visitor.getSubVisitor(Occur.SHOULD, owner);
        terms.stream()
                .filter(term -> visitor.acceptField(term.field()))
                .collect(Collectors.groupingBy(Term::field, LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(ofField -> any.consumeTerms(owner, ofField.toArray(Term[]::new)));
    }

    private static final class AsOneClause extends Query {
        private final Query tree;

        AsOneClause(Query tree) {
            this.tree = tree;
        }

        @Override
        public Weight createWeight(IndexSearcher searcher, ScoreMode scoreMode, float boost) throws IOException {
            return tree.createWeight(searcher, scoreMode, boost);
        }

        @Override
        public void visit(QueryVisitor visitor) {
            visitTerms(tree, this, visitor);
        }

        @Override
        public String toString(@Nullable String field) {
            return tree.toString(field);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof AsOneClause same && tree.equals(same.tree);
        }

        @Override
        public int hashCode() {
            return 31 * classHash() + tree.hashCode();
        }
    }
}
