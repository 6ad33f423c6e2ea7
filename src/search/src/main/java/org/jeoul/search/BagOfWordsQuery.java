package org.jeoul.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Weight;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.util.BytesRef;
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
    public record Clause(List<WeightedField> fields, BytesRef token, int count, float boost, boolean optional) {
        String term() {
            return (fields.size() == 1 ? fields.getFirst() : fields) + ":" + Term.toString(token);
        }
    }

    /** Collects tokens. A token that is added again counts again. */
    public static final class Builder {
        private record Key(List<WeightedField> fields, BytesRef token, boolean optional) {}

        private static final class Repeats {
            private int count;
            private double boost;
        }

        private final Map<Key, Repeats> tokens = new LinkedHashMap<>();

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
            WeightedField.checkList(fields);
            return add(new Key(List.copyOf(fields), BytesRef.deepCopyOf(token), false), boost);
        }

        /** Adds a token of several fields that raises the score of hits, but never makes one. */
        public Builder addOptional(List<WeightedField> fields, BytesRef token, float boost) {
            WeightedField.checkList(fields);
            return add(new Key(List.copyOf(fields), BytesRef.deepCopyOf(token), true), boost);
        }

        Builder add(Term term, float boost, boolean optional) {
            return add(new Key(List.of(new WeightedField(term.field(), 1)), term.bytes(), optional), boost);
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
            List<Clause> clauses = new ArrayList<>(tokens.size());
            tokens.forEach((key, repeats) -> clauses.add(new Clause(
                    key.fields,
                    key.token,
                    repeats.count,
                    (float) Math.min(repeats.boost, Float.MAX_VALUE),
                    key.optional)));
            return new BagOfWordsQuery(Collections.unmodifiableList(clauses), null, null);
        }
    }

    private final List<Clause> clauses;
    private final @Nullable Similarity similarity;
    private final @Nullable PostingsCache cache;

    private BagOfWordsQuery(List<Clause> clauses, @Nullable Similarity similarity, @Nullable PostingsCache cache) {
        this.clauses = clauses;
        this.similarity = similarity;
        this.cache = cache;
    }

    /** Returns the distinct tokens, in the order in which they were first added. */
    public List<Clause> clauses() {
        return clauses;
    }

    /** Returns a copy that scores with this similarity, for searchers that hide their own behind a wrapper. */
    public BagOfWordsQuery withSimilarity(Similarity similarity) {
        return new BagOfWordsQuery(clauses, similarity, cache);
    }

    /** Returns a copy that uses this cache, not the searcher's or the shared one. */
    public BagOfWordsQuery withCache(PostingsCache cache) {
        return new BagOfWordsQuery(clauses, similarity, cache);
    }

    @Override
    public Weight createWeight(IndexSearcher searcher, ScoreMode scoreMode, float boost) throws IOException {
        return plan(Scoring.of(searcher), boost).createWeight(scoreMode);
    }

    BagPlan plan(Scoring scoring, float boost) throws IOException {
        return new BagPlan(
                this,
                similarity == null ? scoring : new Scoring(scoring.searcher(), similarity),
                cache == null ? scoring.cache() : cache,
                boost);
    }

    @Override
    public void visit(QueryVisitor visitor) {
        Map<String, List<Term>> terms = new LinkedHashMap<>();
        for (Clause clause : clauses) {
            for (WeightedField field : clause.fields) {
                if (visitor.acceptField(field.name())) {
                    terms.computeIfAbsent(field.name(), unused -> new ArrayList<>())
                            .add(new Term(field.name(), clause.token));
                }
            }
        }
        QueryVisitor disjunction = visitor.getSubVisitor(Occur.SHOULD, this);
        terms.values().forEach(ofField -> disjunction.consumeTerms(this, ofField.toArray(Term[]::new)));
    }

    @Override
    public String toString(@Nullable String field) {
        StringJoiner text = new StringJoiner(" ", "BagOfWords(", ")");
        for (Clause clause : clauses) {
            text.add((clause.optional ? "?" : "")
                    + clause.term()
                    + (clause.count == 1 ? "" : "*" + clause.count)
                    + (clause.boost == clause.count ? "" : "^" + clause.boost / clause.count));
        }
        return text.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BagOfWordsQuery bag
                && clauses.equals(bag.clauses)
                && Objects.equals(similarity, bag.similarity);
    }

    @Override
    public int hashCode() {
        return Objects.hash(classHash(), clauses, similarity);
    }
}
