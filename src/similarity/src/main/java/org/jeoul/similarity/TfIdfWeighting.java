package org.jeoul.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** The TF-IDF family: any {@link Tf} with any {@link Idf}, and an optional {@link VectorNorm}. */
final class TfIdfWeighting extends Weighting {
    private final Scheme scheme;
    private final Population population;
    private final TermFilter filter;

    /** Decides which terms belong to the vocabulary. */
    interface TermFilter {
        TermFilter ALL = (term, docFreq) -> true;

        boolean keeps(BytesRef term, long docFreq);
    }

    /** The choices that make one member of the family. */
    static final class Scheme {
        private static final int TABULATED_COUNTS = 64;

        private final Tf tf;
        private final Idf idf;
        private final LogBase base;
        private final VectorNorm norm;
        /** The tf of small counts, where it depends on the count alone: a logarithm costs more than a posting. */
        private final double[] table;

        Scheme(Tf tf, Idf idf, LogBase base, VectorNorm norm) {
            this.tf = tf;
            this.idf = idf;
            this.base = base;
            this.norm = norm;
            this.table = new double[tf.basis() == Basis.NONE ? TABULATED_COUNTS : 0];
            Arrays.setAll(table, count -> tf.of(base, count, 0));
        }

        @Nullable
        String unmetNeed() {
            if (norm != VectorNorm.NONE) {
                return "the " + norm + " norm needs the idf of every term in a document";
            }
            return tf.basis().isInNorm() ? null : "the " + tf + " tf needs the count of every term in a document";
        }
    }

    TfIdfWeighting(Scheme scheme, Population population, TermFilter filter) {
        this.scheme = scheme;
        this.population = population;
        this.filter = filter;
    }

    @Override
    public double idf(long docFreq) {
        return scheme.idf.of(scheme.base, (double) population.size(), (double) docFreq);
    }

    @Override
    public double tf(double freq, double basis) {
        int count = (int) freq;
        return count < scheme.table.length && count == freq
                ? scheme.table[count]
                : scheme.tf.of(scheme.base, freq, basis);
    }

    @Override
    void score(double weight, int size, float[] freqs, int[] lengths, float[] scores) {
        // The two default tfs have loops with no branch, which the JIT vectorizes.
        if (scheme.tf == Tf.RELATIVE) {
            for (int i = 0; i < size; i++) {
                scores[i] = FormulaScorer.round(weight * Tf.relative(freqs[i], lengths[i]));
            }
        } else if (scheme.tf == Tf.RAW) {
            for (int i = 0; i < size; i++) {
                scores[i] = FormulaScorer.round(weight * freqs[i]);
            }
        } else {
            for (int i = 0; i < size; i++) {
                scores[i] = FormulaScorer.round(weight * tf(freqs[i], lengths[i]));
            }
        }
    }

    @Override
    public Basis basis() {
        return scheme.tf.basis();
    }

    @Override
    public VectorNorm norm() {
        return scheme.norm;
    }

    @Override
    public boolean keeps(BytesRef term, long docFreq) {
        return filter.keeps(term, docFreq);
    }

    @Override
    Explanation explainIdf(long docFreq) {
        return scheme.idf.explain(scheme.base, population, docFreq);
    }

    @Override
    Explanation explainTf(Explanation freq, Explanation basis) {
        return scheme.tf.explain(scheme.base, freq, basis);
    }

    /** With a norm, the query is weighted and normalised like a document. */
    @Override
    public List<FormulaScorer> scorers(List<QueryTerm> query) {
        if (scheme.norm == VectorNorm.NONE) {
            return super.scorers(query);
        }
        double basis = basis().of(query.stream().mapToInt(QueryTerm::count).summaryStatistics());
        double sum = 0;
        for (QueryTerm term : query) {
            sum += scheme.norm.summand(tf(term.count(), basis) * idf(term.docFreq()));
        }
        double length = scheme.norm.of(sum);
        List<FormulaScorer> scorers = new ArrayList<>(query.size());
        for (QueryTerm term : query) {
            double weight = tf(term.count(), basis) * idf(term.docFreq()) / length;
            Supplier<Explanation> explanation = () -> Nodes.computed(
                    weight,
                    "q",
                    "tf * idf / norm",
                    explainTf(QueryWeight.explainCount(term, "f"), basis().explain(basis)),
                    explainIdf(term.docFreq()),
                    scheme.norm.explain(length, "query"));
            scorers.add(new QueryWeight(weight, explanation).scorer(this, term));
        }
        return scorers;
    }
}
