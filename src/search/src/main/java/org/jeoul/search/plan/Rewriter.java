package org.jeoul.search.plan;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TermState;
import org.apache.lucene.index.TermStates;
import org.apache.lucene.search.BlendedTermQuery;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.IOSupplier;
import org.jeoul.search.exact.DocFreqs;
import org.jeoul.search.exact.FieldGroup;
import org.jeoul.search.exact.Scoring;
import org.jeoul.similarity.Model;
import org.jspecify.annotations.Nullable;

/**
 * Lucene's rewrite, with three steps before each of its rounds. They reach the scoring clauses of Boolean queries,
 * boosts and dis-max queries; filters and exclusions stay as they are, and so does whatever another query wraps.
 *
 * <ul>
 *   <li>A term outside the model's vocabulary matches nothing.
 *   <li>The terms of a fuzzy or blended query share the n of the commonest, counted in live documents.
 *   <li>Where a term's weight depends on the rest of the query, as in a cosine, the terms become one bag of words.
 *       Lucene's own rewrite would turn a repeated term into a boost, which a cosine weighs differently.
 * </ul>
 */
public final class Rewriter {
    private final Scoring scoring;
    private final Bag.Queries bags;

    public Rewriter(Scoring scoring, Bag.Queries bags) {
        this.scoring = scoring;
        this.bags = bags;
    }

    /** Whether rewriting may take hits away, which then has to happen before Lucene turns clauses into filters. */
    public boolean mayPrune() {
        return scoring.anyModel(Model::limitsVocabulary);
    }

    /** Rewrites a query, given Lucene's own loop, which also checks the number of clauses. */
    public Query rewrite(Query query, IOFunction<Query, Query> loop) throws IOException {
        boolean needed = scoring.searcher().getIndexReader().hasDeletions()
                || scoring.anyModel(model -> model.limitsVocabulary() || model.needsExactSearcher());
        return needed ? ((Round) loop.apply(new Round(query))).query : loop.apply(query);
    }

    private Query prepare(Query query) throws IOException {
        DocFreqs vocabulary = new DocFreqs(scoring);
        return gather(ScoringClauses.replaceAll(query, leaf -> {
            Term term = TermSumReader.plainTerm(leaf);
            if (term != null && vocabulary.isPruned(FieldGroup.of(term.field()), term.bytes())) {
                return new MatchNoDocsQuery(term + " is outside the vocabulary");
            }
            return leaf instanceof BlendedTermQuery blended ? blendLive(blended) : leaf;
        }));
    }

    private Query blendLive(BlendedTermQuery query) throws IOException {
        IndexSearcher searcher = scoring.searcher();
        Set<Term> terms = new HashSet<>();
        query.visit(QueryVisitor.termCollector(terms));
        int largest = 0;
        int deleted = 0;
        for (Term term : terms) {
            deleted = Math.max(deleted, scoring.deletedDocFreq(term));
            largest = Math.max(largest, searcher.getIndexReader().docFreq(term) - scoring.deletedDocFreq(term));
        }
        int shared = largest;
        return deleted == 0
                ? query
                : ScoringClauses.replaceAll(query.rewrite(searcher), leaf -> {
                    if (!(leaf instanceof TermQuery blended)) {
                        return leaf;
                    }
                    // The searcher will take the term's own deleted documents off again.
                    int change = shared
                            + scoring.deletedDocFreq(blended.getTerm())
                            - blended.getTermStates().docFreq();
                    return new TermQuery(blended.getTerm(), withDocFreqChanged(blended.getTermStates(), change));
                });
    }

    private TermStates withDocFreqChanged(TermStates states, int change) throws IOException {
        TermStates changed = new TermStates(scoring.searcher().getTopReaderContext());
        for (LeafReaderContext leaf : scoring.leaves()) {
            IOSupplier<TermState> state = states.get(leaf);
            if (state != null) {
                changed.register(state.get(), leaf.ord);
            }
        }
        changed.accumulateStatistics(states.docFreq() + change, states.totalTermFreq() + Math.max(0, change));
        return changed;
    }

    private Query gather(Query query) throws IOException {
        List<Bag.Clause> terms = new ArrayList<>();
        if (addVectorTerms(query, terms)) {
            return bags.write(terms);
        }
        return query instanceof BooleanQuery bool ? gather(bool) : ScoringClauses.replace(query, this::gather);
    }

    /** All the terms become one clause. Where they were required or counted, a filter now says so. */
    private Query gather(BooleanQuery query) throws IOException {
        List<Bag.Clause> terms = new ArrayList<>();
        List<BooleanClause> gathered = new ArrayList<>();
        BooleanQuery.Builder rest = new BooleanQuery.Builder();
        for (BooleanClause clause : query) {
            if (clause.isScoring() && addVectorTerms(clause.query(), terms)) {
                gathered.add(clause);
            } else {
                rest.add(clause);
            }
        }
        if (gathered.isEmpty()) {
            return ScoringClauses.replace(query, this::gather);
        }
        long required = gathered.stream().filter(BooleanClause::isRequired).count();
        for (BooleanClause clause : gathered) {
            if (clause.isRequired() && gathered.size() > 1) {
                rest.add(clause.query(), Occur.FILTER);
            }
        }
        rest.add(bags.write(terms), required > 0 ? Occur.MUST : Occur.SHOULD);
        int minimum = query.getMinimumNumberShouldMatch();
        if (required == gathered.size() || minimum <= (required > 0 ? 0 : 1)) {
            return rest.setMinimumNumberShouldMatch(minimum).build();
        }
        BooleanQuery.Builder counted = new BooleanQuery.Builder().setMinimumNumberShouldMatch(minimum);
        query.clauses().stream()
                .filter(clause -> clause.occur() == Occur.SHOULD)
                .forEach(counted::add);
        return rest.add(counted.build(), Occur.FILTER).build();
    }

    /** If a query is a disjunction of terms that their model weighs as a whole, adds them and returns true. */
    private boolean addVectorTerms(Query query, List<Bag.Clause> terms) {
        Summands summands = Summands.of(query, 1, false);
        List<Bag.Clause> found = new ArrayList<>();
        for (Summands.Leaf leaf : summands == null ? List.<Summands.Leaf>of() : summands.leaves()) {
            Term term = TermSumReader.plainTerm(leaf.query());
            Model model = term == null ? null : scoring.model(term.field());
            if (term != null && model != null && model.needsExactSearcher()) {
                found.add(new Bag.Clause(
                        FieldGroup.of(term.field()), term.bytes(), 1, Math.min(leaf.boost(), Float.MAX_VALUE), false));
            } else if (!(leaf.query() instanceof MatchNoDocsQuery)) {
                return false;
            }
        }
        return terms.addAll(found);
    }

    /** Carries a query through Lucene's loop, and takes our steps before each of Lucene's. */
    private final class Round extends Query {
        private final Query query;

        Round(Query query) {
            this.query = query;
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // As in Lucene, the same instance means that nothing is left to do.
        public Query rewrite(IndexSearcher searcher) throws IOException {
            Query next = prepare(query);
            next = next == query ? query.rewrite(searcher) : next;
            return next == query ? this : new Round(next);
        }

        @Override
        public void visit(QueryVisitor visitor) {
            query.visit(visitor);
        }

        @Override
        public String toString(@Nullable String field) {
            return query.toString(field);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Round round && query.equals(round.query);
        }

        @Override
        public int hashCode() {
            return query.hashCode();
        }
    }
}
