package org.jeoul.similarity.compare;

import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.search.Explanation;
import org.jeoul.similarity.compare.Counts.Clause;
import org.jeoul.similarity.compare.Counts.TermCounts;
import org.jeoul.similarity.compare.Counts.Text;
import org.jeoul.similarity.compare.Counts.Totals;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the formula in a term's explanation. Two spellings are the same formula if they agree on made-up counts,
 * which tell apart what the tree's own may not: at f = 1, most tfs are 1.
 */
final class TreeFormulas {
    private static final List<Counts> PROBES = List.of(probe(7, 13), probe(2, 811));

    private TreeFormulas() {}

    private static Counts probe(double f, double n) {
        Totals totals = new Totals(1009, 0, 53.3, 1009, 53.3, Double.NaN, Double.NaN);
        Text text = new Text(totals, 31, 31, 11, 17, null);
        return new Counts(List.of(new Clause("", "", 1, 1, new TermCounts(f, n, n, Double.NaN), text)));
    }

    static Formula of(TermScore term) {
        Formula formula = Formula.BM25.with(asWritten(term, Part.TF), asWritten(term, Part.IDF));
        List<Definition> tfs = new ArrayList<>(Variants.SATURATIONS);
        tfs.addAll(Variants.TFS);
        for (Definition base : Variants.BASES) {
            Definition tf = equivalent(formula, tfs, base);
            Definition idf = equivalent(formula, Variants.IDFS, base);
            if (tf != null && idf != null) {
                formula = formula.with(tf, idf, base);
                break;
            }
            if (base.equals(Variants.BASES.get(Variants.BASES.size() - 1))) {
                Definition natural = equivalent(formula, tfs, Variants.BASE_E);
                formula = natural == null ? formula : formula.with(natural);
            }
        }
        for (Part parameter : List.of(Part.K1, Part.B, Part.DELTA)) {
            double value = term.value(parameter.symbol);
            if (Double.isFinite(value)) {
                formula = formula.with(parameter, Double.parseDouble(Float.toString((float) value)));
            }
        }
        if (term.factorInBoost() != 1) {
            formula = formula.with(Variants.OKAPI, Variants.FACTOR_IN_BOOST);
        }
        if (term.value("f") == 0) {
            formula = formula.with(Variants.ABSENT_TERMS);
        }
        return formula.with(norm(term));
    }

    private static Definition asWritten(TermScore term, Part part) {
        Explanation node = term.node(part.symbol);
        Expression formula = node == null ? null : Descriptions.formula(node);
        return formula == null
                ? Definition.named(part, "unknown", "an unknown formula")
                : Definition.spelled(part, formula.text(), "");
    }

    private static @Nullable Definition equivalent(Formula written, List<Definition> known, Definition base) {
        for (Definition candidate : known) {
            Formula formula = written.with(candidate, base);
            if (PROBES.stream()
                    .allMatch(probe -> TermScore.isNear(
                            new Evaluation(written, probe, 0).common(candidate.part),
                            new Evaluation(formula, probe, 0).common(candidate.part)))) {
                return candidate;
            }
        }
        return null;
    }

    private static Definition norm(TermScore term) {
        Explanation norm = term.node("norm");
        if (norm == null) {
            return term.node("fieldNorm") == null ? Variants.NO_NORM : Variants.ROOT_OF_LENGTH;
        }
        return norm.getDescription().contains("L1") ? Variants.L1 : Variants.L2;
    }
}
