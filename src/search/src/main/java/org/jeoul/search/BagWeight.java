package org.jeoul.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.Matches;
import org.apache.lucene.search.MatchesUtils;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.BytesRef;
import org.jeoul.similarity.Nodes;
import org.jspecify.annotations.Nullable;

/** Serves a {@link Bag} to any collector, and to queries that contain it. */
final class BagWeight extends Weight {
    /** Another clause leads if it has this many times fewer matches. */
    private static final int LEAD_RATIO = 32;

    private final Bag bag;
    private final ScoreMode scoreMode;

    BagWeight(Query query, Bag bag, ScoreMode scoreMode) {
        super(query);
        this.bag = bag;
        this.scoreMode = scoreMode;
    }

    @Override
    public @Nullable ScorerSupplier scorerSupplier(LeafReaderContext context) {
        long cost = Math.min(bag.cost(context.ord), context.reader().maxDoc());
        if (cost == 0) {
            return null;
        }
        return new ScorerSupplier() {
            @Override
            public Scorer get(long leadCost) {
                return new BagScorer(bag, context, cost, scoreMode, leadCost < cost / LEAD_RATIO);
            }

            @Override
            public long cost() {
                return cost;
            }
        };
    }

    @Override
    public Explanation explain(LeafReaderContext context, int doc) {
        float[] score = new float[1];
        ExactScores exact = new ExactScores(bag, context.ord);
        exact.score(new int[] {doc}, 1, score);
        if (score[0] == ExactScores.NO_HIT) {
            return Explanation.noMatch("no matching term");
        }
        List<Explanation> terms = new ArrayList<>();
        for (int i = 0; i < bag.terms.size(); i++) {
            Bag.Word term = bag.terms.get(i);
            TermPostings postings = bag.postings(context.ord)[i].postings();
            LeafFormula formula = bag.postings(context.ord)[i].formula();
            int slot = exact.slot(i, doc);
            boolean holds = slot >= 0;
            if (holds || term.scorer().absentScore() > 0) {
                Explanation detail = term.scorer()
                        .explain(
                                holds ? formula.explainFrequency(postings.counts, slot, doc) : Nodes.frequency(0),
                                formula.explainBasis(doc),
                                formula.vectorLength(doc));
                String name = "weight(" + term.clause().term() + " in " + doc + ") [" + term.model() + "], result of:";
                terms.add(Explanation.match(detail.getValue(), name, detail));
            }
        }
        return Explanation.match(score[0], "sum of:", terms);
    }

    @Override
    public @Nullable Matches matches(LeafReaderContext context, int doc) throws IOException {
        if (!new ExactScores(bag, context.ord).isHit(doc)) {
            return null;
        }
        Map<String, List<BytesRef>> tokens = new LinkedHashMap<>();
        for (Bag.Word term : bag.terms) {
            for (WeightedField field : term.clause().fields()) {
                tokens.computeIfAbsent(field.name(), unused -> new ArrayList<>())
                        .add(term.clause().token());
            }
        }
        List<Matches> matches = new ArrayList<>();
        for (Map.Entry<String, List<BytesRef>> field : tokens.entrySet()) {
            Matches ofField = MatchesUtils.forField(field.getKey(), () -> {
                Iterator<BytesRef> terms = field.getValue().iterator();
                return MatchesUtils.disjunction(
                        context, doc, getQuery(), field.getKey(), () -> terms.hasNext() ? terms.next() : null);
            });
            if (ofField != null) {
                matches.add(ofField);
            }
        }
        return MatchesUtils.fromSubMatches(matches);
    }

    @Override
    public boolean isCacheable(LeafReaderContext context) {
        return false;
    }
}
