package org.jeoul.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Weight;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.util.BytesRef;
import org.jeoul.search.exact.FieldGroup;
import org.jeoul.search.exact.Scoring;
import org.jeoul.search.exact.ScoringSearcher;
import org.jeoul.search.plan.Bag;
import org.jeoul.search.plan.Planner;
import org.jspecify.annotations.Nullable;

/**
 * The tokens of a text, scored as a whole: a disjunction of terms with no clause limit, whose top hits are found
 * several times as fast as by Lucene's scorers. Hits, scores and the order of ties are those of exhaustive scoring.
 *
 * <p>The score is the sum of the terms' scores under the searcher's model. Under a model with a vector norm, the terms
 * of each field are one vector, and boosts multiply a term's part of the dot product. It combines with any other
 * query, under an {@link ExactSearcher} or a plain searcher. Under a similarity that is neither ours nor stock BM25,
 * it runs as a {@link BooleanQuery}.
 */
public final class BagOfWordsQuery extends Query {
    /** The most distinct terms in one query. */
    public static final int MAX_CLAUSES = 1_000_000;

    /**
     * One distinct token.
     *
     * @param count how often it was added
     * @param boost the sum of the boosts that it was added with
     * @param optional whether it only adds to the score of documents that another clause makes hits
     */
    public record Clause(List<WeightedField> fields, BytesRef token, int count, float boost, boolean optional) {}

    static final Bag.Queries BAGS = new Bag.Queries() {
        @Override
        public @Nullable Bag read(Query query) {
            return query instanceof BagOfWordsQuery words ? words.bag : null;
        }

        @Override
        public Query write(List<Bag.Clause> occurrences) {
            Builder words = new Builder();
            occurrences.forEach(one -> words.add(new Builder.Key(one.fields(), one.token(), false), one.boost()));
            return words.build();
        }
    };

    /** Collects tokens. A token that is added again counts again. */
    public static final class Builder {
        private record Key(FieldGroup fields, BytesRef token, boolean optional) {}

        private static final class Repeats {
            private int count;
            private double boost;
        }

        private final Map<Key, Repeats> tokens = new LinkedHashMap<>();
        private final Map<List<WeightedField>, FieldGroup> groups = new HashMap<>();

        /** Starts with no tokens; such a query matches nothing. */
        public Builder() {}

        /** Adds a term. */
        public Builder add(Term term) {
            return add(term, 1);
        }

        /** Adds a term whose score is multiplied by the boost. */
        public Builder add(Term term, float boost) {
            return add(term, boost, false);
        }

        /** Adds a term that raises the score of hits, but never makes one. */
        public Builder addOptional(Term term, float boost) {
            return add(term, boost, true);
        }

        /** Adds a token of several fields: BM25F under {@code bm25}, otherwise the weighted sum of their scores. */
        public Builder add(List<WeightedField> fields, BytesRef token, float boost) {
            return add(new Key(group(fields), BytesRef.deepCopyOf(token), false), boost);
        }

        /** Adds a token of several fields that raises the score of hits, but never makes one. */
        public Builder addOptional(List<WeightedField> fields, BytesRef token, float boost) {
            return add(new Key(group(fields), BytesRef.deepCopyOf(token), true), boost);
        }

        private FieldGroup group(List<WeightedField> fields) {
            return groups.computeIfAbsent(List.copyOf(fields), unused -> {
                WeightedField.checkList(fields);
                return new FieldGroup(
                        fields.stream().map(WeightedField::toMember).toList());
            });
        }

        private Builder add(Term term, float boost, boolean optional) {
            return add(new Key(group(List.of(new WeightedField(term.field(), 1))), term.bytes(), optional), boost);
        }

        private Builder add(Key key, float boost) {
            if (!(boost >= 0 && Float.isFinite(boost))) {
                throw new IllegalArgumentException("illegal boost: " + boost + ", must be finite and not negative");
            }
            if (tokens.size() == MAX_CLAUSES && !tokens.containsKey(key)) {
                throw new IllegalArgumentException("a query may have at most " + MAX_CLAUSES + " distinct terms");
            }
            Repeats repeats = tokens.computeIfAbsent(key, unused -> new Repeats());
            repeats.count++;
            repeats.boost += boost;
            return this;
        }

        /** Returns the query. */
        public BagOfWordsQuery build() {
            List<Bag.Clause> clauses = new ArrayList<>(tokens.size());
            tokens.forEach((key, repeats) -> clauses.add(new Bag.Clause(
                    key.fields,
                    key.token,
                    repeats.count,
                    (float) Math.min(repeats.boost, Float.MAX_VALUE),
                    key.optional)));
            return new BagOfWordsQuery(new Bag(clauses, null, null), false);
        }
    }

    private final Bag bag;

    /** Whether this stands beside its {@link HighlightHint}s, as the result of a rewrite. */
    private final boolean hinted;

    private BagOfWordsQuery(Bag bag, boolean hinted) {
        this.bag = bag;
        this.hinted = hinted;
    }

    /** Returns the distinct tokens, in the order in which they were first added. */
    public List<Clause> clauses() {
        return bag.clauses().stream()
                .map(clause ->
                        new Clause(fields(clause), clause.token(), clause.count(), clause.boost(), clause.optional()))
                .toList();
    }

    private static List<WeightedField> fields(Bag.Clause clause) {
        return clause.fields().members().stream()
                .map(field -> new WeightedField(field.name(), field.weight(), field.b()))
                .toList();
    }

    /** Returns a copy that scores with this similarity, for searchers that hide their own behind a wrapper. */
    public BagOfWordsQuery withSimilarity(Similarity similarity) {
        return new BagOfWordsQuery(new Bag(bag.clauses(), similarity, bag.cache()), false);
    }

    /** Returns a copy that uses this cache, not the searcher's or the shared one. */
    public BagOfWordsQuery withCache(PostingsCache cache) {
        return new BagOfWordsQuery(new Bag(bag.clauses(), bag.similarity(), cache.impacts), false);
    }

    /**
     * Returns this query for the documents that match a filter. It scores as a Boolean query of the two does, but also under
     * a plain searcher it tests the filter's terms on the fast path. The classic and fast-vector highlighters pass over it.
     */
    public Query filteredBy(Query filter) {
        return new FilteredBag(this, filter);
    }

    static boolean isPlain(IndexSearcher searcher) {
        return !(searcher instanceof ExactSearcher || searcher instanceof ScoringSearcher);
    }

    static Planner planner(IndexSearcher searcher) {
        return searcher instanceof ExactSearcher exact
                ? exact.planner()
                : new Planner(Scoring.plain(searcher), PostingsCache.shared().impacts, BAGS);
    }

    /** Highlighters rewrite a query that they do not know with a plain searcher, so that is where the hints are added. */
    @Override
    public Query rewrite(IndexSearcher searcher) {
        if (hinted || !isPlain(searcher)) {
            return this;
        }
        List<Query> hints = new ArrayList<>();
        for (Bag.Clause clause : bag.clauses()) {
            for (FieldGroup.Member field : clause.fields().members()) {
                Query hint = new HighlightHint(field.name(), clause.token());
                hints.add(clause.boost() == 1 ? hint : new BoostQuery(hint, clause.boost()));
            }
        }
        return new BooleanQuery.Builder()
                .add(new BagOfWordsQuery(bag, true), Occur.MUST)
                .add(new DisjunctionMaxQuery(hints, 0), Occur.SHOULD)
                .build();
    }

    @Override
    public Weight createWeight(IndexSearcher searcher, ScoreMode scoreMode, float boost) throws IOException {
        if (searcher instanceof ScoringSearcher inner) {
            return inner.adopt(createWeight(inner.owner(), scoreMode, boost));
        }
        return planner(searcher).plan(this, scoreMode, boost).weight();
    }

    @Override
    public void visit(QueryVisitor visitor) {
        Map<String, List<Term>> terms = new LinkedHashMap<>();
        for (Bag.Clause clause : bag.clauses()) {
            for (FieldGroup.Member field : clause.fields().members()) {
                if (visitor.acceptField(field.name())) {
                    terms.computeIfAbsent(field.name(), unused -> new ArrayList<>())
                            .add(new Term(field.name(), clause.token()));
                }
            }
        }
        QueryVisitor disjunction = visitor.getSubVisitor(Occur.SHOULD, this);
        terms.values().forEach(ofField -> disjunction.consumeTerms(this, ofField.toArray(Term[]::new)));
    }

    @Override
    public String toString(@Nullable String field) {
        StringJoiner text = new StringJoiner(" ", "BagOfWords(", ")");
        for (Bag.Clause clause : bag.clauses()) {
            text.add((clause.optional() ? "?" : "")
                    + clause.fields() + ":" + Term.toString(clause.token())
                    + (clause.count() == 1 ? "" : "*" + clause.count())
                    + (clause.boost() == clause.count() ? "" : "^" + clause.boost() / clause.count()));
        }
        return text.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BagOfWordsQuery words
                && hinted == words.hinted
                && bag.clauses().equals(words.bag.clauses())
                && Objects.equals(bag.similarity(), words.bag.similarity());
    }

    @Override
    public int hashCode() {
        return Objects.hash(classHash(), bag.clauses(), bag.similarity(), hinted);
    }
}
