package org.jeoul.similarity;

import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.apache.lucene.search.Explanation;
import org.jspecify.annotations.Nullable;

/** Expert: the BM25 family. Its length factor B is public so that BM25F can apply it field by field. */
public class Bm25Weighting extends Weighting {
    private final Scheme scheme;
    private final Population population;
    private final double floor;
    private final double slope;

    /**
     * The choices that make one member of the family.
     *
     * @param scoresAbsentTerms whether a hit earns the saturation's value at 0 for query terms that it lacks
     */
    record Scheme(Idf idf, Saturation saturation, double b, OptionalDouble k3, boolean scoresAbsentTerms) {
        @Nullable
        String unmetNeed() {
            if (k3.isPresent()) {
                return "k3 needs to know how often the query repeats a term";
            }
            return absentTf() > 0 ? "it scores the query terms that a document lacks" : null;
        }

        double absentTf() {
            return scoresAbsentTerms ? saturation.atZero() : 0;
        }
    }

    Bm25Weighting(Scheme scheme, Population population) {
        this.scheme = scheme;
        this.population = population;
        this.floor = 1 - scheme.b;
        this.slope = scheme.b / population.meanLength();
    }

    /** Returns B for a field of this length. */
    public final double lengthFactor(double length) {
        return floor + slope * length;
    }

    /** Explains {@link #lengthFactor}. */
    public final Explanation explainLengthFactor(Explanation length) {
        return Nodes.computed(
                lengthFactor(Nodes.value(length)),
                "B",
                "1 - b + b * L / A",
                Explanation.match(scheme.b, "b, length normalisation"),
                length,
                population.explainMeanLength());
    }

    /** Returns the weighting of counts that are already divided by B, as BM25F's sum over fields is. */
    public final Weighting ofNormalisedCounts() {
        return new Bm25Weighting(
                new Scheme(scheme.idf, scheme.saturation, 0, scheme.k3, scheme.scoresAbsentTerms), population) {
            @Override
            Explanation explainTf(Explanation freq, Explanation length) {
                return scheme.saturation.explain(freq, Explanation.match(1, "B, applied to each field in f"));
            }
        };
    }

    @Override
    public double idf(long docFreq) {
        return scheme.idf.of(LogBase.E, (double) population.size(), (double) docFreq);
    }

    @Override
    public final double tf(double freq, double length) {
        return scheme.saturation.of(freq, lengthFactor(length));
    }

    @Override
    final void score(double weight, int size, float[] freqs, int[] lengths, float[] scores) {
        for (int i = 0; i < size; i++) {
            scores[i] = FormulaScorer.round(weight * tf(freqs[i], lengths[i]));
        }
    }

    @Override
    public final double meanLength() {
        return population.meanLength();
    }

    @Override
    public final double absentTf() {
        return scheme.absentTf();
    }

    @Override
    Explanation explainIdf(long docFreq) {
        return scheme.idf.explain(LogBase.E, population, docFreq);
    }

    @Override
    Explanation explainTf(Explanation freq, Explanation length) {
        return scheme.saturation.explain(freq, explainLengthFactor(length));
    }

    @Override
    final FormulaScorer scorer(QueryTerm term) {
        if (scheme.k3.isEmpty()) {
            return super.scorer(term);
        }
        double k3 = scheme.k3.getAsDouble();
        double weight = (k3 + 1) * term.count() / (k3 + term.count());
        Supplier<Explanation> explanation = () -> Nodes.computed(
                weight,
                "q",
                "(k3 + 1) * qf / (k3 + qf)",
                Explanation.match(k3, "k3, saturation of repeats in the query"),
                QueryWeight.explainCount(term, "qf"));
        return new QueryWeight(weight, explanation).scorer(this, term);
    }
}
