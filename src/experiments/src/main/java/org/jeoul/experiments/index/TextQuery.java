package org.jeoul.experiments.index;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.jeoul.search.BagOfWordsQuery;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link ModelSearcher} makes of a text: terms that score, and what a hit must hold. Both belong to the keyword
 * ranking, so a hybrid search does not take the condition for a filter on the vectors.
 */
public final class TextQuery extends Query {
    private final String text;
    private final BagOfWordsQuery terms;
    private final @Nullable Query condition;
    /** Has the words that a highlighter should mark, where they are not among the terms. */
    private final @Nullable Query source;

    private final @Nullable Query filter;

    TextQuery(String text, BagOfWordsQuery terms, @Nullable Query condition) {
        this(text, terms, condition, null);
    }

    TextQuery(String text, BagOfWordsQuery terms, @Nullable Query condition, @Nullable Query source) {
        this(text, terms, condition, source, null);
    }

    private TextQuery(
            String text,
            BagOfWordsQuery terms,
            @Nullable Query condition,
            @Nullable Query source,
            @Nullable Query filter) {
        this.text = text;
        this.terms = terms;
        this.condition = condition;
        this.source = source;
        this.filter = filter;
    }

    /** This query among the documents that pass a filter, or among all if that is null. */
    TextQuery within(@Nullable Query documents) {
        return new TextQuery(text, terms, condition, source, documents);
    }

    /** The same hits and scores, with the filter where a hybrid search finds it and applies it to the vectors too. */
    Query withFilterExposed() {
        return filter == null
                ? this
                : new BooleanQuery.Builder()
                        .add(within(null), Occur.SHOULD)
                        .setMinimumNumberShouldMatch(1)
                        .add(filter, Occur.FILTER)
                        .build();
    }

    /** What is searched for. It differs from what was typed if a word was respelled. */
    public String text() {
        return text;
    }

    public BagOfWordsQuery terms() {
        return terms;
    }

    /** Null if any term that is not optional makes a hit. */
    public @Nullable Query condition() {
        return condition;
    }

    /** This query with more terms. If they {@code makeHits}, each is enough in place of the condition. */
    TextQuery expandedTo(BagOfWordsQuery expanded, boolean makeHits) {
        if (condition == null || !makeHits) {
            return new TextQuery(text, expanded, condition, source, filter);
        }
        Set<List<Object>> typed = new HashSet<>();
        terms.clauses().forEach(clause -> typed.add(List.of(clause.fields(), clause.token())));
        BagOfWordsQuery.Builder added = new BagOfWordsQuery.Builder();
        expanded.clauses().stream()
                .filter(clause -> !typed.contains(List.of(clause.fields(), clause.token())))
                .forEach(clause -> added.add(clause.fields(), clause.token(), 1));
        Query either = new BooleanQuery.Builder()
                .add(condition, Occur.SHOULD)
                .add(added.build(), Occur.SHOULD)
                .build();
        return new TextQuery(text, expanded, either, source, filter);
    }

    @Override
    public Query rewrite(@Nullable IndexSearcher searcher) {
        if (condition == null && filter == null) {
            return terms;
        }
        BooleanQuery.Builder all = new BooleanQuery.Builder().add(terms, Occur.MUST);
        Stream.of(condition, filter).filter(Objects::nonNull).forEach(required -> all.add(required, Occur.FILTER));
        return all.build();
    }

    @Override
    public void visit(QueryVisitor visitor) {
        Set<Term> all = new LinkedHashSet<>();
        terms.visit(QueryVisitor.termCollector(all));
        if (source != null) {
            source.visit(QueryVisitor.termCollector(all));
        }
        all.stream()
                .filter(term -> visitor.acceptField(term.field()))
                .forEach(term -> visitor.consumeTerms(this, term));
    }

    @Override
    public String toString(@Nullable String field) {
        return rewrite(null).toString(field);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TextQuery query
                && terms.equals(query.terms)
                && Objects.equals(condition, query.condition)
                && Objects.equals(filter, query.filter);
    }

    @Override
    public int hashCode() {
        return Objects.hash(classHash(), terms, condition, filter);
    }
}
