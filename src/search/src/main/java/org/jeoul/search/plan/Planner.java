package org.jeoul.search.plan;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.QueryTimeout;
import org.apache.lucene.search.FilterWeight;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.IOSupplier;
import org.jeoul.search.exact.LuceneScorers;
import org.jeoul.search.exact.Memo;
import org.jeoul.search.exact.Scoring;
import org.jeoul.search.exact.TermScorers;
import org.jeoul.search.topk.ImpactCache;
import org.jeoul.search.topk.ImpactQuery;
import org.jeoul.search.topk.QueryLists;
import org.jeoul.search.topk.TiedTermSearch;
import org.jeoul.search.topk.TopKSearch;
import org.jspecify.annotations.Nullable;

/**
 * Chooses how a rewritten query runs. A {@link TermSum} runs on cached impacts if {@link Admission} lets its lists in;
 * failing that on Lucene's scorers, or term at a time if they cannot compute it. Any other query runs on Lucene's.
 */
public final class Planner {
    private final Scoring scoring;
    private final LuceneScorers lucene;
    private final ImpactCache cache;
    private final Bag.Queries bags;

    public Planner(Scoring scoring, ImpactCache cache, Bag.Queries bags) {
        this.scoring = scoring;
        this.lucene = new LuceneScorers(scoring);
        this.cache = cache;
        this.bags = bags;
    }

    public Scoring scoring() {
        return scoring;
    }

    public Plan plan(Query query, ScoreMode scoreMode, float boost) throws IOException {
        TermSum sum = scoreMode.needsScores() ? TermSumReader.read(query, boost, scoring, bags) : null;
        if (sum == null) {
            Bag bag = bags.read(query);
            return onLucene(
                    bag == null ? lucene.createWeight(query, scoreMode, boost) : weight(query, bag, scoreMode, boost));
        }
        // Where no hit may be skipped, impacts save too little to repay their loading.
        boolean exhaustive = scoreMode != ScoreMode.TOP_SCORES;
        Plan onImpacts = exhaustive && sum.isFastInLucene() ? null : onImpacts(sum, scoreMode, boost);
        return onImpacts != null ? onImpacts : sum.suitsLucene() ? onLucene(sum, scoreMode, boost) : termAtATime(sum);
    }

    /** Returns a weight for a collector that keeps the best k hits, under which all others may score 0. */
    public Weight planTop(Query query, ScoreMode scoreMode, float boost, int k) throws IOException {
        Plan pruning = plan(query, ScoreMode.TOP_SCORES, boost);
        Weight top = pruning.weightOfTop(k);
        if (top != null) {
            return top;
        }
        // No weight that may skip hits serves a collector that wants them all.
        return scoreMode == ScoreMode.TOP_SCORES
                ? pruning.weight()
                : plan(query, scoreMode, boost).weight();
    }

    private @Nullable Plan onImpacts(TermSum sum, ScoreMode scoreMode, float boost) throws IOException {
        ImpactCache chosen = Objects.requireNonNullElse(sum.cache(), cache);
        QueryLists lists = new QueryLists(sum.terms(), sum.scoring(), chosen);
        if (!Admission.shouldLoad(lists, chosen, sum::isFastInLucene)
                || !lists.load(scoring.searcher().getTimeout())) {
            return null;
        }
        TermScorers terms = sum.weigh(lists::docFreq);
        ImpactQuery impacts = new ImpactQuery(terms, lists, sum.condition(), sum.scoring(), this::matching);
        if (lists.tieInMasses() && sum.suitsLucene()) {
            TiedTermSearch tied = TiedTermSearch.of(impacts);
            return tied == null
                    ? null
                    : new Plan(
                            Plan.Path.MAX_SCORE,
                            () -> onLucene(sum, scoreMode, boost).weight(),
                            tied::search);
        }
        Weight weight = new TermSumWeight(
                sum.query(), leaf -> impacts.scorerSupplier(leaf.ord, scoreMode), () -> terms, lazyMatching(sum));
        return new Plan(Plan.Path.MAX_SCORE, () -> weight, (after, k) -> new TopKSearch(impacts, after, k).search());
    }

    private Plan termAtATime(TermSum sum) throws IOException {
        IOSupplier<TermScorers> terms = Memo.of(sum::weigh);
        QueryTimeout timeout = scoring.searcher().getTimeout();
        if (timeout == null || !timeout.shouldExit()) {
            terms.get(); // Engines gather the statistics of all shards while a weight is made.
        }
        IOSupplier<Weight> matching = lazyMatching(sum);
        IOFunction<LeafReaderContext, @Nullable ScorerSupplier> scorers = leaf -> {
            ScorerSupplier hits = matching.get().scorerSupplier(leaf);
            return hits == null ? null : new TermAtATimeSupplier(hits, terms, leaf);
        };
        return new Plan(Plan.Path.TERM_AT_A_TIME, () -> new TermSumWeight(sum.query(), scorers, terms, matching), null);
    }

    private Plan onLucene(TermSum sum, ScoreMode scoreMode, float boost) throws IOException {
        if (sum.scoredAsWritten()) {
            return onLucene(lucene.createWeight(sum.query(), scoreMode, boost));
        }
        Query flat = LuceneQueries.scoring(
                sum.clauses(),
                sum.condition().isAnyOf(sum.clauses().size()) ? null : sum.query(),
                sum.condition().needsTerm());
        Weight weight = luceneFor(sum.scoring()).createWeight(flat, scoreMode, 1);
        return onLucene(new TermSumWeight(sum.query(), weight::scorerSupplier, Memo.of(sum::weigh), lazyMatching(sum)));
    }

    private static Plan onLucene(Weight weight) {
        return new Plan(Plan.Path.LUCENE, () -> weight, null);
    }

    /** Returns the weight of a bag that needs no scores, or whose similarity we do not know. */
    private Weight weight(Query query, Bag bag, ScoreMode scoreMode, float boost) throws IOException {
        Scoring own = bag.similarity() == null ? scoring : scoring.withSimilarity(bag.similarity());
        List<Bag.Clause> clauses = bag.scoredClauses(own);
        Query equivalent = LuceneQueries.matching(clauses);
        if (scoreMode.needsScores()) {
            boolean anyOptional = clauses.stream().anyMatch(Bag.Clause::optional);
            equivalent = LuceneQueries.scoring(clauses, anyOptional ? query : null, true);
        } else {
            equivalent = new IndexSearcher(scoring.searcher().getTopReaderContext()).rewrite(equivalent);
        }
        return new FilterWeight(query, luceneFor(own).createWeight(equivalent, scoreMode, boost)) {
            // Equal bags may match differently under models that limit the vocabulary.
            @Override
            public boolean isCacheable(LeafReaderContext context) {
                return false;
            }
        };
    }

    private LuceneScorers luceneFor(Scoring other) {
        return other.equals(scoring) ? lucene : new LuceneScorers(other);
    }

    private Weight matching(Query query) throws IOException {
        return plan(query, ScoreMode.COMPLETE_NO_SCORES, 1).weight();
    }

    private IOSupplier<Weight> lazyMatching(TermSum sum) {
        return Memo.of(() -> matching(sum.query()));
    }
}
