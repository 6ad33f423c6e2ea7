package org.jeoul.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.TermQuery;
import org.jeoul.similarity.Model;
import org.jspecify.annotations.Nullable;

/**
 * Turns disjunctions of terms into {@link BagOfWordsQuery}s for the models that weigh a query as a whole, such as a
 * cosine or k3. It runs before Lucene's rewrite, which would turn a repeated term into a boost.
 */
final class WholeQueries {
    private WholeQueries() {}

    static Query gather(Query query, Scoring scoring) throws IOException {
        return switch (query) {
            case TermQuery term -> {
                BagOfWordsQuery.Builder bag = new BagOfWordsQuery.Builder();
                yield add(term, 1, bag, scoring) ? bag.build() : term;
            }
            case BoostQuery boosted -> {
                Query inner = gather(boosted.getQuery(), scoring);
                yield inner.equals(boosted.getQuery()) ? boosted : new BoostQuery(inner, boosted.getBoost());
            }
            case DisjunctionMaxQuery best -> {
                List<Query> disjuncts = new ArrayList<>();
                for (Query disjunct : best.getDisjuncts()) {
                    disjuncts.add(gather(disjunct, scoring));
                }
                yield new DisjunctionMaxQuery(disjuncts, best.getTieBreakerMultiplier());
            }
            case BooleanQuery bool -> hasWholeQueryTerm(bool, scoring) ? gather(bool, scoring) : bool;
            default -> query;
        };
    }

    /**
     * All scoring terms of a Boolean query are one bag. Where they are required, or counted by a minimum to match, the
     * clauses stay as a filter.
     */
    private static Query gather(BooleanQuery query, Scoring scoring) throws IOException {
        BagOfWordsQuery.Builder terms = new BagOfWordsQuery.Builder();
        BooleanQuery.Builder rest = new BooleanQuery.Builder();
        boolean counted = query.getMinimumNumberShouldMatch() > 1;
        int optionalClauses = query.getClauses(Occur.SHOULD).size();
        boolean onlyRequired =
                optionalClauses == 0 && query.getClauses(Occur.MUST).size() == 1;
        boolean gathered = false;
        for (BooleanClause clause : query) {
            if (!clause.isScoring()) {
                rest.add(clause);
            } else if (onlyRequired || !add(clause.query(), 1, new BagOfWordsQuery.Builder(), scoring)) {
                rest.add(gather(clause.query(), scoring), clause.occur());
            } else {
                gathered |= add(clause.query(), 1, terms, scoring);
                if (clause.isRequired()) {
                    rest.add(clause.query(), Occur.FILTER);
                }
            }
        }
        if (!gathered) {
            return rest.setMinimumNumberShouldMatch(query.getMinimumNumberShouldMatch())
                    .build();
        }
        rest.add(terms.build(), Occur.SHOULD);
        if (counted
                || (query.getMinimumNumberShouldMatch() == 1
                        && !query.getClauses(Occur.MUST).isEmpty())) {
            return rest.add(query, Occur.FILTER).build();
        }
        return rest.setMinimumNumberShouldMatch(query.getMinimumNumberShouldMatch())
                .build();
    }

    /** Adds a term, or a disjunction of terms, and returns whether it was one under a whole-query model. */
    private static boolean add(Query query, float boost, BagOfWordsQuery.Builder bag, Scoring scoring)
            throws IOException {
        if (query instanceof BoostQuery boosted) {
            return add(boosted.getQuery(), boost * boosted.getBoost(), bag, scoring);
        }
        if (query instanceof TermQuery term
                && weighsWholeQuery(scoring.model(term.getTerm().field()))) {
            bag.add(term.getTerm(), boost);
            return true;
        }
        if (query instanceof BooleanQuery bool && FilteredBag.isDisjunction(bool)) {
            for (BooleanClause clause : bool) {
                if (!add(clause.query(), boost, bag, scoring)) {
                    return false;
                }
            }
            return true;
        }
        return false;
    }

    private static boolean hasWholeQueryTerm(Query query, Scoring scoring) throws IOException {
        Set<String> fields = new HashSet<>();
        query.visit(new QueryVisitor() {
            @Override
            public boolean acceptField(String field) {
                fields.add(field);
                return false;
            }
        });
        for (String field : fields) {
            if (weighsWholeQuery(scoring.model(field))) {
                return true;
            }
        }
        return false;
    }

    private static boolean weighsWholeQuery(@Nullable Model model) {
        return model != null && (model.needsExactSearcher() || model.limitsVocabulary());
    }
}
