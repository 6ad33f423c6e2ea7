package org.jeoul.search.topk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.IOFunction;
import org.jeoul.search.exact.Scoring;
import org.jeoul.search.exact.TermScorers;
import org.jspecify.annotations.Nullable;

/** A sum of terms and its {@link Condition}, bound to the impact lists of one index. Thread-safe. */
public final class ImpactQuery {
    final TermScorers terms;
    final QueryLists lists;
    final ScoreBounds bounds;
    final Scoring scoring;

    /** A bound that every hit reaches: 1 if it must hold a scored term, and otherwise 0. */
    final int leastBound;

    private final Condition condition;
    private final Map<Query, Weight> weights = new HashMap<>();

    /** The scored terms of which any one makes a document a hit. */
    private final BitSet sufficient = new BitSet();

    /**
     * Binds a query.
     *
     * @param lists those of the scored terms, followed by those that only the condition names
     * @param matching makes the weight, without scores, of a query in the condition
     */
    public ImpactQuery(
            TermScorers terms,
            QueryLists lists,
            Condition condition,
            Scoring scoring,
            IOFunction<Query, Weight> matching)
            throws IOException {
        this.terms = terms;
        this.lists = lists;
        this.bounds = new ScoreBounds(terms, lists);
        this.scoring = scoring;
        this.condition = condition;
        this.leastBound = condition.needsOneOf(terms.size()) ? 1 : 0;
        prepare(condition, true, matching);
    }

    private void prepare(Condition part, boolean suffices, IOFunction<Query, Weight> matching) throws IOException {
        switch (part) {
            case Condition.Holds holds -> {
                if (suffices && holds.term() < terms.size()) {
                    sufficient.set(holds.term());
                }
            }
            case Condition.AtLeast counted -> {
                for (Condition clause : counted.conditions()) {
                    prepare(clause, suffices && counted.minimum() == 1, matching);
                }
            }
            case Condition.Not not -> prepare(not.condition(), false, matching);
            case Condition.Matches matches -> weights.put(matches.query(), matching.apply(matches.query()));
        }
    }

    /** Whether every document that holds a scored term is a hit. */
    boolean isDisjunction() {
        return sufficient.cardinality() == terms.size();
    }

    /** Whether part of the condition is left to Lucene's scorers. */
    boolean needsLucene() {
        return !weights.isEmpty();
    }

    /** Returns a new matcher of the condition. */
    Matcher matcher(QueryLists.Segment segment) throws IOException {
        return matcher(condition, segment);
    }

    private Matcher matcher(Condition part, QueryLists.Segment segment) throws IOException {
        int maxDoc = segment.leaf.reader().maxDoc();
        return switch (part) {
            case Condition.Holds holds -> new TermMatcher(segment.list(holds.term()));
            case Condition.Not not -> new Matcher.Not(matcher(not.condition(), segment), maxDoc);
            case Condition.Matches matches -> {
                ScorerSupplier supplier =
                        Objects.requireNonNull(weights.get(matches.query())).scorerSupplier(segment.leaf);
                yield supplier == null ? new TermMatcher(ImpactList.EMPTY) : new QueryMatcher(supplier, maxDoc);
            }
            case Condition.AtLeast counted -> {
                int minimum = counted.minimum();
                List<Matcher> clauses = new ArrayList<>();
                for (Condition clause : counted.conditions()) {
                    clauses.add(matcher(clause, segment));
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
