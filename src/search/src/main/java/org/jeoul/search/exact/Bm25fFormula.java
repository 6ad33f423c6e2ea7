package org.jeoul.search.exact;

import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.search.Explanation;
import org.jeoul.similarity.Basis;
import org.jeoul.similarity.Bm25Weighting;
import org.jeoul.similarity.Nodes;
import org.jeoul.similarity.Weighting;

/** BM25F: each field's count is weighted and divided by that field's own B, and the sum saturates once. */
final class Bm25fFormula extends LeafFormula {
    /** One field, with the weighting that has its b and its mean length. */
    record Part(FieldGroup.Member field, Bm25Weighting weighting, SingleFieldFormula lengths) {
        double share(int count, int doc) {
            return count == 0 ? 0 : (double) field.weight() * count / weighting.lengthFactor(lengths.basis(doc));
        }
    }

    private final List<Part> parts;

    Bm25fFormula(Weighting combined, List<Part> parts) {
        super(combined);
        this.parts = parts;
    }

    @Override
    double frequency(int[] counts, int index, int doc) {
        double sum = 0;
        for (int i = 0; i < parts.size(); i++) {
            sum += parts.get(i).share(counts[index * parts.size() + i], doc);
        }
        return sum;
    }

    @Override
    Explanation explainFrequency(int[] counts, int doc) {
        List<Explanation> shares = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            int count = counts[i];
            if (count > 0) {
                shares.add(Nodes.computed(
                        part.share(count, doc),
                        "field",
                        "w * f / B",
                        Explanation.match(part.field.weight(), "w, weight of the field " + part.field.name()),
                        Nodes.frequency(count),
                        part.weighting.explainLengthFactor(part.lengths.explainBasis(doc))));
            }
        }
        return Explanation.match(frequency(counts, 0, doc), "f, sum of:", shares);
    }

    @Override
    double basis(int doc) {
        return 1;
    }

    @Override
    Explanation explainBasis(int doc) {
        return Basis.NONE.explain(1);
    }

    @Override
    double vectorLength(int doc) {
        return 1;
    }

    @Override
    public Drift driftFrom(LeafFormula earlier) {
        Drift drift = Drift.NONE;
        for (int i = 0; i < parts.size(); i++) {
            Part before = ((Bm25fFormula) earlier).parts.get(i);
            drift = drift.including(parts.get(i).weighting.meanLength() / before.weighting.meanLength());
        }
        return drift;
    }
}
