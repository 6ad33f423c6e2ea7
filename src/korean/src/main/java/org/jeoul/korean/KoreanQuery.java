package org.jeoul.korean;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.TermQuery;
import org.jeoul.korean.query.Clauses;
import org.jeoul.korean.query.Condition;
import org.jeoul.korean.query.Highlights;
import org.jeoul.korean.query.LongDisjunction;
import org.jeoul.korean.query.QueryText;
import org.jeoul.korean.query.Weights;
import org.jspecify.annotations.Nullable;

/**
 * A Korean text as a query, made by {@link KoreanQueryBuilder}. A hit holds enough of its words, each as morphemes or as
 * characters in a row, and scores the sum of its boosted {@link #terms}. It rewrites to ordinary Boolean and term
 * queries, so it works under any searcher and Similarity.
 */
public final class KoreanQuery extends Query {
    private final QueryText text;
    private final Map<String, Float> fields;
    private final MinMatch minMatch;
    private final boolean usesEvidence;

    KoreanQuery(QueryText text, Map<String, Float> fields, MinMatch minMatch, boolean usesEvidence) {
        this.text = text;
        this.fields = fields;
        this.minMatch = minMatch;
        this.usesEvidence = usesEvidence;
    }

    QueryText analyzed() {
        return text;
    }

    /** What is searched for. It differs from what was typed if a word was respelled. */
    public String text() {
        return text.text();
    }

    /** The number of distinct words, as {@link KoreanQueryBuilder#minMatch} counts them. */
    public int wordCount() {
        return text.conditions(usesEvidence).size();
    }

    /** The morphemes of the words and their synonyms, which a highlighter should mark. */
    public Set<String> morphemes() {
        return text.morphemes();
    }

    /** Whether a synonym rule matched. */
    public boolean hasSynonyms() {
        return text.hasSynonyms();
    }

    /** The terms that score, each once for each field. With {@link #condition} they are the whole query. */
    public List<QueryTerm> terms() {
        Set<Condition.Holds> inWords = new HashSet<>();
        conditions().forEach(word -> word.forEachTerm(inWords::add));
        Weights weights = text.weights(usesEvidence);
        List<QueryTerm> terms = new ArrayList<>();
        fields.forEach((field, boost) -> forEachTerm(weights, (evidence, term, weight) -> {
            boolean isInWord = evidence != Evidence.LEAD
                    && inWords.contains(new Condition.Holds(term, evidence == Evidence.MORPHEMES));
            terms.add(new QueryTerm(new Term(evidence.field(field), term), evidence, boost * weight, !isInWord));
        }));
        return terms;
    }

    /** Expert: takes the terms that score, before they are bound to a field. */
    @FunctionalInterface
    public interface TermConsumer {
        /** Takes one term with its boost. */
        void accept(Evidence evidence, String term, float weight);
    }

    /** Expert: gives each term that scores once, for callers that join the fields in another way, such as BM25F. */
    public void forEachTerm(TermConsumer consumer) {
        forEachTerm(text.weights(usesEvidence), consumer);
    }

    private static void forEachTerm(Weights weights, TermConsumer consumer) {
        weights.morphemes().forEach((term, weight) -> consumer.accept(Evidence.MORPHEMES, term, weight));
        weights.bigrams().forEach((term, weight) -> consumer.accept(Evidence.BIGRAMS, term, weight));
        weights.lead().forEach((term, weight) -> consumer.accept(Evidence.LEAD, term, weight));
    }

    /** What a hit must hold, as a filter. */
    public Query condition() {
        List<Condition> words = conditions();
        int terms = countTerms(words);
        if (terms <= Clauses.limit() || !minMatch.equals(MinMatch.ONE)) {
            return Clauses.withinLimit(minMatch.require(toQueries(words)), terms);
        }
        int share = Clauses.limit() / fields.size() - 2;
        List<Query> inEach = new ArrayList<>();
        fields.keySet()
                .forEach(field ->
                        inEach.add(LongDisjunction.of(words.get(0), field, Evidence.BIGRAMS.field(field), share)));
        return Clauses.join(inEach, Occur.SHOULD);
    }

    private List<Term> morphemeTerms() {
        List<Term> terms = new ArrayList<>();
        text.morphemes().forEach(term -> fields.keySet().forEach(field -> terms.add(new Term(field, term))));
        return terms;
    }

    private List<Condition> conditions() {
        List<Condition> words = text.conditions(usesEvidence);
        if (minMatch.equals(MinMatch.ONE)) {
            words.addAll(text.looserConditions(usesEvidence));
            return words.isEmpty() ? words : List.of(Condition.any(words));
        }
        return words;
    }

    private int countTerms(List<Condition> words) {
        int count = 0;
        for (Condition word : words) {
            count += word.termCount() * fields.size();
        }
        return count;
    }

    private Query require(List<Condition> words, List<Term> morphemes) {
        List<Query> queries = toQueries(words);
        if (queries.isEmpty() || !usesEvidence) {
            return minMatch.require(queries);
        }
        if (minMatch.of(queries.size()) < queries.size()) {
            return Highlights.add(minMatch.require(queries), morphemes);
        }
        queries.set(0, Highlights.add(queries.get(0), morphemes)); // so that the filter stays a conjunction
        return minMatch.require(queries);
    }

    private List<Query> toQueries(List<Condition> words) {
        List<Query> queries = new ArrayList<>(words.size());
        for (Condition word : words) {
            List<Query> inEach = new ArrayList<>(fields.size());
            fields.keySet().forEach(field -> inEach.add(word.toQuery(field, Evidence.BIGRAMS.field(field))));
            queries.add(Clauses.join(inEach, Occur.SHOULD));
        }
        return queries;
    }

    @Override
    public Query rewrite(IndexSearcher searcher) {
        return usesEvidence && !hasBigrams(searcher.getIndexReader(), fields.keySet())
                ? new KoreanQuery(text, fields, minMatch, false).toTree()
                : toTree();
    }

    private Query toTree() {
        List<Condition> words = conditions();
        if (words.isEmpty()) {
            return minMatch.require(List.of());
        }
        Weights weights = text.weights(usesEvidence);
        List<Query> scoring = new ArrayList<>();
        fields.forEach((field, boost) -> forEachTerm(
                weights,
                (evidence, term, weight) -> scoring.add(
                        new BoostQuery(new TermQuery(new Term(evidence.field(field), term)), boost * weight))));
        // Only in this form does Lucene run a filtered disjunction with its fast bulk scorer.
        BooleanQuery.Builder tree = new BooleanQuery.Builder().setMinimumNumberShouldMatch(1);
        boolean fits = scoring.size() < IndexSearcher.getMaxClauseCount();
        (fits ? scoring : List.of(Clauses.join(scoring, Occur.SHOULD)))
                .forEach(clause -> tree.add(clause, Occur.SHOULD));
        List<Term> morphemes = morphemeTerms();
        tree.add(require(words, morphemes), Occur.FILTER);
        return Clauses.withinLimit(tree.build(), scoring.size() + countTerms(words) + morphemes.size());
    }

    /** False for an index that was written with the plain analyzer, and so has morphemes alone. */
    static boolean hasBigrams(IndexReader reader, Collection<String> fields) {
        try {
            for (LeafReaderContext leaf : reader.leaves()) {
                for (String field : fields) {
                    if (leaf.reader().terms(Evidence.BIGRAMS.field(field)) != null) {
                        return true;
                    }
                }
            }
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void visit(QueryVisitor visitor) {
        Clauses.visitTerms(toTree(), this, visitor);
    }

    @Override
    public String toString(@Nullable String field) {
        return toTree().toString(field);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof KoreanQuery query && text().equals(query.text()) && toTree().equals(query.toTree());
    }

    @Override
    public int hashCode() {
        return Objects.hash(classHash(), text(), fields);
    }
}
