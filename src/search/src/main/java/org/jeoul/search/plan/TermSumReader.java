package org.jeoul.search.plan;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.jeoul.search.exact.DocFreqs;
import org.jeoul.search.exact.FieldGroup;
import org.jeoul.search.exact.FieldTerm;
import org.jeoul.search.exact.IndexFormula;
import org.jeoul.search.exact.Scoring;
import org.jeoul.search.topk.Condition;
import org.jeoul.search.topk.ImpactCache;
import org.jeoul.similarity.Model;
import org.jspecify.annotations.Nullable;

/** Reads a rewritten query as a {@link TermSum}: a tree of Boolean queries over terms, or over one bag of words. */
final class TermSumReader {
    private final Scoring scoring;
    private final List<Bag.Clause> clauses;
    private final @Nullable Query bag;
    private final List<FieldTerm> terms = new ArrayList<>();
    private final Map<Term, Integer> indexes = new HashMap<>();

    private TermSumReader(Scoring scoring, List<Bag.Clause> clauses, @Nullable Query bag) throws IOException {
        this.scoring = scoring;
        this.clauses = clauses;
        this.bag = bag;
        IndexFormula formula = null;
        for (Bag.Clause clause : clauses) {
            if (formula == null || !formula.fields().equals(clause.fields())) {
                formula = scoring.formula(clause.fields());
            }
            if (clause.fields().size() == 1) {
                indexes.putIfAbsent(new Term(clause.fields().name(0), clause.token()), terms.size());
            }
            terms.add(new FieldTerm(formula, clause.token()));
        }
    }

    /** Returns the sum, or null if the query is none, or has a field whose similarity we do not know. */
    static @Nullable TermSum read(Query query, float boost, Scoring scoring, Bag.Queries bags) throws IOException {
        Summands summands = Summands.of(query, boost, true);
        if (summands == null || summands.leaves().isEmpty()) {
            return null;
        }
        Summands.Leaf first = summands.leaves().getFirst();
        Bag bag = summands.leaves().size() == 1 ? bags.read(first.query()) : null;
        return bag == null ? ofTerms(query, summands, scoring) : ofBag(query, first, bag, scoring);
    }

    private static @Nullable TermSum ofTerms(Query query, Summands summands, Scoring scoring) throws IOException {
        List<Bag.Clause> clauses = new ArrayList<>(summands.leaves().size());
        DocFreqs vocabulary = new DocFreqs(scoring);
        for (Summands.Leaf leaf : summands.leaves()) {
            Term term = plainTerm(leaf.query());
            Model model = term == null ? null : scoring.model(term.field());
            // The Lucene presets promise even the rounding of nested sums.
            if (term == null
                    || model == null
                    || model.needsExactSearcher()
                    || (model.isLucenePreset() && !summands.isFlat())) {
                return null;
            }
            FieldGroup field = FieldGroup.of(term.field());
            if (vocabulary.isPruned(field, term.bytes()) || !Float.isFinite(leaf.boost())) {
                return null;
            }
            clauses.add(new Bag.Clause(field, term.bytes(), 1, leaf.boost(), false));
        }
        return new TermSumReader(scoring, clauses, null).finish(query, null, summands.isFlat());
    }

    private static @Nullable TermSum ofBag(Query query, Summands.Leaf leaf, Bag bag, Scoring outer) throws IOException {
        Scoring scoring = bag.similarity() == null ? outer : outer.withSimilarity(bag.similarity());
        List<Bag.Clause> clauses = bag.scoredClauses(scoring);
        clauses.replaceAll(clause -> clause.boostedBy(leaf.boost()));
        for (Bag.Clause clause : clauses) {
            if (scoring.model(clause.fields().name(0)) == null) {
                return null;
            }
            // A hit that the bag does not match gets nothing from it, not even for optional or absent terms.
            if (!leaf.required()
                    && (clause.optional()
                            || scoring.formula(clause.fields()).weighting().absentTf() > 0)) {
                return null;
            }
        }
        return new TermSumReader(scoring, clauses, leaf.query()).finish(query, bag.cache(), false);
    }

    /** Returns the term of a term query, unless it brings statistics of its own, as a fuzzy query's terms do. */
    static @Nullable Term plainTerm(Query query) {
        return query.getClass() == TermQuery.class && ((TermQuery) query).getTermStates() == null
                ? ((TermQuery) query).getTerm()
                : null;
    }

    private TermSum finish(Query query, @Nullable ImpactCache cache, boolean scoredAsWritten) throws IOException {
        return new TermSum(query, clauses, terms, condition(query), scoring, cache, scoredAsWritten);
    }

    private Condition condition(Query query) throws IOException {
        if (query.equals(bag)) {
            List<Condition> any = new ArrayList<>(clauses.size());
            for (int term = 0; term < clauses.size(); term++) {
                if (!clauses.get(term).optional()) {
                    any.add(new Condition.Holds(term));
                }
            }
            return new Condition.AtLeast(1, any);
        }
        return switch (query) {
            case BoostQuery boosted -> condition(boosted.getQuery());
            case ConstantScoreQuery constant -> condition(constant.getQuery());
            case BooleanQuery bool -> condition(bool);
            default -> holds(query);
        };
    }

    /** A term that is not scored stays with Lucene, which reads only as much of it as is asked for. */
    private Condition holds(Query query) {
        Integer index = query.getClass() == TermQuery.class ? indexes.get(((TermQuery) query).getTerm()) : null;
        return index == null ? new Condition.Matches(query) : new Condition.Holds(index);
    }

    private Condition condition(BooleanQuery query) throws IOException {
        int minimum = Summands.minimumShouldMatch(query);
        List<Condition> all = new ArrayList<>();
        List<Condition> optional = new ArrayList<>();
        boolean namesTerms = false;
        for (BooleanClause clause : query) {
            if (clause.occur() != Occur.SHOULD || minimum > 0) {
                Condition part = condition(clause.query());
                namesTerms |= !(part instanceof Condition.Matches);
                (clause.occur() == Occur.SHOULD ? optional : all)
                        .add(clause.isProhibited() ? new Condition.Not(part) : part);
            }
        }
        if (!namesTerms && query.getClauses(Occur.SHOULD).size() == optional.size()) {
            return new Condition.Matches(query); // Whole, so that Lucene can cache it.
        }
        if (minimum > 0) {
            all.add(new Condition.AtLeast(minimum, optional));
        }
        return all.size() == 1 ? all.getFirst() : new Condition.AtLeast(all.size(), all);
    }
}
