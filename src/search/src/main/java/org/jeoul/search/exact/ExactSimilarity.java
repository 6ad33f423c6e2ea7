package org.jeoul.search.exact;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.CombinedFieldQuery;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.PerFieldSimilarityWrapper;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.search.similarities.Similarity.SimScorer;
import org.jeoul.similarity.FieldStatistics;
import org.jeoul.similarity.FormulaScorer;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Nodes;
import org.jeoul.similarity.VectorNorm;
import org.jeoul.similarity.Weighting;

/**
 * Gives Lucene's scorers the models' formulas on live statistics. Where a model needs more of a document than its
 * length, {@link ExactLeafReader} serves a pointer to the document in place of a norm.
 */
final class ExactSimilarity extends PerFieldSimilarityWrapper {
    private static final long POINTER = 1L << 62;

    private final Scoring scoring;
    private final Set<Model> asked = ConcurrentHashMap.newKeySet(1);

    ExactSimilarity(Scoring scoring) {
        this.scoring = scoring;
    }

    /** Returns the models that have given a scorer which needs {@link ExactLeafReader}'s norms. */
    Set<Model> asked() {
        return asked;
    }

    /** Other fields keep the caller's similarity, in which function queries look for a stock one. */
    @Override
    public Similarity get(String field) {
        return !scoring.isExact(field)
                ? scoring.similarity()
                : new Similarity() {
                    @Override
                    public SimScorer scorer(float boost, CollectionStatistics collection, TermStatistics... terms) {
                        return exactScorer(boost, collection, terms);
                    }
                };
    }

    static boolean fitsInNorm(Weighting weighting) {
        return weighting.basis().isInNorm() && weighting.norm() == VectorNorm.NONE;
    }

    static long pointer(int ord, int doc) {
        return POINTER | ((long) ord << 32) | doc;
    }

    private SimScorer exactScorer(float boost, CollectionStatistics collection, TermStatistics... terms) {
        try {
            String field = collection.field();
            Model model = Objects.requireNonNull(scoring.model(field));
            asked.add(model);
            TermStatistics[] live = Stream.of(terms).filter(LiveField::isLive).toArray(TermStatistics[]::new);
            if (scoring.collectionStatistics(field) == null) {
                return combinedFields(model, collection).scorer(boost, live);
            }
            IndexFormula formula = scoring.formula(FieldGroup.of(field));
            FormulaScorer scorer = formula.weighting().formulaScorer(boost, live);
            return fitsInNorm(formula.weighting()) ? scorer : new PointerScorer(scorer, formula);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** {@link CombinedFieldQuery} makes up a field, and a one-byte norm for it. */
    private static Weighting combinedFields(Model model, CollectionStatistics made) {
        String refusal = "model " + model + " cannot score a field that a query makes up, as CombinedFieldQuery does;"
                + " search several fields with a BagOfWordsQuery";
        Weighting weighting = model.weighting(
                new FieldStatistics(made.maxDoc(), made.docCount(), made.sumTotalTermFreq(), true, visitor -> {
                    throw new IllegalArgumentException(refusal);
                }));
        if (!fitsInNorm(weighting)) {
            throw new IllegalArgumentException(refusal);
        }
        return weighting;
    }

    private static final class PointerScorer extends SimScorer {
        private final FormulaScorer scorer;
        private final IndexFormula formula;

        PointerScorer(FormulaScorer scorer, IndexFormula formula) {
            this.scorer = scorer;
            this.formula = formula;
        }

        private LeafFormula leaf(long pointer) {
            return formula.leaf((int) ((pointer ^ POINTER) >>> 32));
        }

        @Override
        public float score(float freq, long norm) {
            if (norm < POINTER) {
                return Float.POSITIVE_INFINITY; // A stored impact, which bounds nothing here.
            }
            return scorer.score(freq, leaf(norm).basis((int) norm), leaf(norm).vectorLength((int) norm));
        }

        @Override
        public Explanation explain(Explanation freq, long norm) {
            return scorer.explain(
                    Nodes.frequency(freq.getValue().doubleValue()),
                    leaf(norm).explainBasis((int) norm),
                    leaf(norm).vectorLength((int) norm));
        }
    }
}
