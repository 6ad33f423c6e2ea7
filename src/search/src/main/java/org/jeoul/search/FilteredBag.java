package org.jeoul.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.jeoul.similarity.Model;
import org.jspecify.annotations.Nullable;

/**
 * A query that the fast path can run: a bag of words, with filters and exclusions.
 *
 * @param constraints the filter and exclusion clauses
 * @param filterAloneMatches whether a document that passes the filters is a hit, with score 0, without any term
 * @param isFlat whether Lucene's scorers would sum the terms' scores in one step, as the bag does
 */
record FilteredBag(
        BagOfWordsQuery terms,
        float boost,
        List<BooleanClause> constraints,
        boolean filterAloneMatches,
        boolean isFlat) {

    /** Recognises a rewritten query, or returns null. */
    static @Nullable FilteredBag of(Query query, Scoring scoring) throws IOException {
        if (query instanceof BoostQuery boosted) {
            FilteredBag inner = of(boosted.getQuery(), scoring);
            return inner == null
                    ? null
                    : new FilteredBag(
                            inner.terms,
                            boosted.getBoost() * inner.boost,
                            inner.constraints,
                            inner.filterAloneMatches,
                            inner.isFlat);
        }
        if (query instanceof BagOfWordsQuery bag) {
            return new FilteredBag(bag, 1, List.of(), false, true);
        }
        Terms terms = new Terms(scoring);
        if (!(query instanceof BooleanQuery bool)) {
            return terms.add(query, 1, false) ? terms.toBag(List.of(), false) : null;
        }
        List<BooleanClause> constraints = new ArrayList<>();
        List<Query> required = new ArrayList<>();
        List<Query> optional = new ArrayList<>();
        boolean filtered = false;
        for (BooleanClause clause : bool) {
            switch (clause.occur()) {
                case MUST -> required.add(clause.query());
                case SHOULD -> optional.add(clause.query());
                case FILTER, MUST_NOT -> constraints.add(clause);
            }
            filtered |= clause.occur() == Occur.FILTER;
        }
        int minimum = bool.getMinimumNumberShouldMatch();
        if (required.size() + minimum > 1 || required.size() + optional.size() == 0 || minimum > optional.size()) {
            return null;
        }
        boolean filterAloneMatches = filtered && required.isEmpty() && minimum == 0;
        if (required.size() + optional.size() == 1) {
            FilteredBag inner = of(required.isEmpty() ? optional.getFirst() : required.getFirst(), scoring);
            if (inner == null || (!inner.constraints.isEmpty() && (filterAloneMatches || inner.filterAloneMatches))) {
                return null;
            }
            constraints.addAll(inner.constraints);
            return new FilteredBag(inner.terms, inner.boost, constraints, filterAloneMatches, inner.isFlat);
        }
        terms.flat = required.isEmpty();
        return terms.addAll(required, 1, false) && terms.addAll(optional, 1, !required.isEmpty())
                ? terms.toBag(constraints, filterAloneMatches)
                : null;
    }

    static boolean isDisjunction(BooleanQuery query) {
        int optional = query.getClauses(Occur.SHOULD).size();
        return optional > 0 && optional == query.clauses().size() && query.getMinimumNumberShouldMatch() <= 1;
    }

    Query toQuery() {
        Query scored = boost == 1 ? terms : new BoostQuery(terms, boost);
        if (constraints.isEmpty()) {
            return scored;
        }
        return new BooleanQuery.Builder()
                .add(scored, filterAloneMatches ? Occur.SHOULD : Occur.MUST)
                .add(constraints)
                .build();
    }

    /** Collects the terms of nested disjunctions. */
    private static final class Terms {
        private final Scoring scoring;
        private final BagOfWordsQuery.Builder bag = new BagOfWordsQuery.Builder();
        private boolean flat = true;
        private boolean lucenePreset;

        Terms(Scoring scoring) {
            this.scoring = scoring;
        }

        boolean addAll(Collection<Query> queries, float boost, boolean optional) throws IOException {
            for (Query query : queries) {
                if (!add(query, boost, optional)) {
                    return false;
                }
            }
            return true;
        }

        boolean add(Query query, float boost, boolean optional) throws IOException {
            if (query instanceof BoostQuery boosted) {
                return add(boosted.getQuery(), boost * boosted.getBoost(), optional);
            }
            if (query instanceof BooleanQuery bool && isDisjunction(bool)) {
                flat = false;
                return addAll(bool.getClauses(Occur.SHOULD), boost, optional);
            }
            // A term with states of its own, as from a fuzzy query, has statistics of its own.
            if (!(query instanceof TermQuery termQuery) || termQuery.getTermStates() != null) {
                return false;
            }
            Term term = termQuery.getTerm();
            Model model = scoring.model(term.field());
            if (model == null) {
                return false;
            }
            lucenePreset |= model.isLucenePreset();
            bag.add(term, boost, optional);
            return true;
        }

        /** Lucene rounds each nested sum to a float, and its presets promise even that. */
        @Nullable
        FilteredBag toBag(List<BooleanClause> constraints, boolean filterAloneMatches) {
            return lucenePreset && !flat
                    ? null
                    : new FilteredBag(bag.build(), 1, constraints, filterAloneMatches, flat);
        }
    }
}
