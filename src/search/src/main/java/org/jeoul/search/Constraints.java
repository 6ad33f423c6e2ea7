package org.jeoul.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TwoPhaseIterator;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.Bits;
import org.jspecify.annotations.Nullable;

/** The filters and exclusions of a query, with the deletions of each segment. */
final class Constraints {
    private final @Nullable Weight filter;
    private final @Nullable Weight exclusion;

    Constraints(IndexSearcher searcher, List<BooleanClause> clauses) throws IOException {
        this.filter = weight(searcher, clauses, Occur.FILTER, Occur.FILTER);
        this.exclusion = weight(searcher, clauses, Occur.MUST_NOT, Occur.SHOULD);
    }

    private static @Nullable Weight weight(
            IndexSearcher searcher, List<BooleanClause> clauses, Occur kind, Occur joined) throws IOException {
        List<BooleanClause> chosen = new ArrayList<>();
        for (BooleanClause clause : clauses) {
            if (clause.occur() == kind) {
                chosen.add(new BooleanClause(clause.query(), joined));
            }
        }
        if (chosen.isEmpty()) {
            return null;
        }
        Query query = chosen.size() == 1
                ? chosen.getFirst().query()
                : new BooleanQuery.Builder().add(chosen).build();
        return searcher.createWeight(query, ScoreMode.COMPLETE_NO_SCORES, 1);
    }

    /** Returns the constraints on a segment, or null if nothing in it passes. */
    @Nullable
    Leaf leaf(LeafReaderContext leaf) throws IOException {
        Matcher passing = Matcher.of(filter, leaf);
        return filter != null && passing == null
                ? null
                : new Leaf(leaf.reader().getLiveDocs(), passing, Matcher.of(exclusion, leaf));
    }

    /** Answers for documents in ascending order, by {@link #accepts} or by {@link #next}. */
    record Leaf(
            @Nullable Bits live,
            @Nullable Matcher filter,
            @Nullable Matcher exclusion) {
        long cost() {
            return filter == null ? Long.MAX_VALUE : filter.approximation.cost();
        }

        boolean accepts(int doc) throws IOException {
            return (live == null || live.get(doc))
                    && (filter == null || filter.matches(doc))
                    && (exclusion == null || !exclusion.matches(doc));
        }

        /** Fills the array with the filter's next accepted documents, and returns their number. */
        int next(int[] docs) throws IOException {
            DocIdSetIterator passing = Objects.requireNonNull(filter).approximation;
            int count = 0;
            while (count < docs.length
                    && passing.docID() != DocIdSetIterator.NO_MORE_DOCS
                    && passing.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                if (accepts(passing.docID())) {
                    docs[count++] = passing.docID();
                }
            }
            return count;
        }
    }

    record Matcher(DocIdSetIterator approximation, @Nullable TwoPhaseIterator confirmation) {
        static @Nullable Matcher of(@Nullable Weight weight, LeafReaderContext leaf) throws IOException {
            Scorer scorer = weight == null ? null : weight.scorer(leaf);
            if (scorer == null) {
                return null;
            }
            TwoPhaseIterator twoPhase = scorer.twoPhaseIterator();
            return new Matcher(twoPhase == null ? scorer.iterator() : twoPhase.approximation(), twoPhase);
        }

        boolean matches(int doc) throws IOException {
            int current = approximation.docID() < doc ? approximation.advance(doc) : approximation.docID();
            return current == doc && (confirmation == null || confirmation.matches());
        }
    }
}
