package org.jeoul.search.topk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.IOFunction;
import org.jeoul.search.exact.Memo;
import org.jeoul.search.exact.Scoring;
import org.jeoul.search.exact.TermScorers;
import org.jspecify.annotations.Nullable;

/** A sum of terms and its {@link Condition}, bound to the impact lists of one index. Thread-safe. */
public final class ImpactQuery {
    final TermScorers terms;
    final QueryLists lists;
    final ScoreBounds bounds;
    final Scoring scoring;

    /** A bound that every hit reaches: 1 if it must hold a term, and otherwise 0. */
    final int leastBound;

    private final Condition condition;
    private final IOFunction<Query, Weight> matching;
    private final Memo<Query, Weight> weights = new Memo<>();

    /** The terms of which any one makes a document a hit. */
    private final BitSet sufficient = new BitSet();

    private final boolean hasFilter;

    /** Binds a query. {@code matching} makes the weight, without scores, of a query in the condition. */
    public ImpactQuery(
            TermScorers terms,
            QueryLists lists,
            Condition condition,
            Scoring scoring,
            IOFunction<Query, Weight> matching) {
        this.terms = terms;
        this.lists = lists;
        this.bounds = new ScoreBounds(terms, lists);
        this.scoring = scoring;
        this.condition = condition;
        this.matching = matching;
        this.leastBound = condition.needsTerm() ? 1 : 0;
        this.hasFilter = condition.hasFilter();
        condition.addSufficientTerms(sufficient);
    }

    /** Whether some term alone makes a hit. */
    boolean hasSufficientTerm() {
        return !sufficient.isEmpty();
    }

    /** Whether every document that holds a term is a hit. */
    boolean isDisjunction() {
        return sufficient.cardinality() == terms.size();
    }

    /** Whether every candidate is tested by one of Lucene's scorers. */
    boolean hasFilter() {
        return hasFilter;
    }

    /** Returns a new matcher of the condition. */
    Matcher matcher(QueryLists.Segment segment) throws IOException {
        return matcher(condition, segment, true);
    }

    private Matcher matcher(Condition part, QueryLists.Segment segment, boolean necessary) throws IOException {
        int maxDoc = segment.leaf.reader().maxDoc();
        return switch (part) {
            case Condition.Holds holds -> new TermMatcher(segment.list(holds.term()));
            case Condition.Not not -> new Matcher.Not(matcher(not.condition(), segment, false), maxDoc);
            case Condition.Matches matches ->
                new QueryMatcher(
                        () -> weights.get(matches.query(), () -> matching.apply(matches.query()))
                                .scorerSupplier(segment.leaf),
                        maxDoc,
                        necessary);
            case Condition.AtLeast counted -> {
                int minimum = counted.minimum();
                List<Matcher> clauses = new ArrayList<>();
                for (Condition clause : counted.conditions()) {
                    clauses.add(matcher(clause, segment, necessary && counted.isAll()));
                }
                yield minimum > clauses.size()
                        ? new TermMatcher(ImpactList.EMPTY)
                        : minimum == 1 ? new AnyMatcher(clauses) : new AtLeastMatcher(minimum, clauses);
            }
        };
    }

    /** Returns a threshold that holds before any scan: k live hits reach it with one term alone. */
    int firstThreshold(int k) throws IOException {
        int reached = 0;
        for (QueryLists.Segment segment : lists.segments()) {
            for (int term = sufficient.nextSetBit(0); term >= 0; term = sufficient.nextSetBit(term + 1)) {
                ImpactList list = segment.list(term);
                int weight = bounds.weight(segment, term);
                if (list.size() >= k && weight * Posting.MAX_IMPACT > reached) {
                    int deleted = list.size() - list.liveSize(scoring.deletions(segment.leaf));
                    reached = Math.max(reached, weight * list.impactReachedBy((long) k + deleted));
                }
            }
        }
        return bounds.neededToRival(reached);
    }

    /** Returns a number that the live hits of the whole index reach. */
    long leastHits() throws IOException {
        long sum = 0;
        for (QueryLists.Segment segment : lists.segments()) {
            ImpactList longest = ImpactList.EMPTY;
            for (int term = sufficient.nextSetBit(0); term >= 0; term = sufficient.nextSetBit(term + 1)) {
                longest = segment.list(term).size() > longest.size() ? segment.list(term) : longest;
            }
            sum += longest.liveSize(scoring.deletions(segment.leaf));
        }
        return sum;
    }

    /** Returns the supplier of a segment's {@link ImpactScorer}, or null if it has no hit. */
    public @Nullable ScorerSupplier scorerSupplier(int ord, ScoreMode scoreMode) throws IOException {
        WindowSearch windows = new WindowSearch(this, lists.segment(ord), null);
        long cost = windows.cost();
        return cost == 0
                ? null
                : new ScorerSupplier() {
                    @Override
                    public Scorer get(long leadCost) {
                        return new ImpactScorer(
                                windows, new CandidateScorer(terms, lists.segment(ord)), bounds, scoreMode, cost);
                    }

                    @Override
                    public long cost() {
                        return cost;
                    }
                };
    }
}
