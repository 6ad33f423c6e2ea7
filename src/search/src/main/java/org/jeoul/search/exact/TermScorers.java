package org.jeoul.search.exact;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.Explanation;
import org.jeoul.similarity.FormulaScorer;
import org.jeoul.similarity.QueryTerm;
import org.jspecify.annotations.Nullable;

/**
 * The terms of a query whose score is a sum, each with its scorer. A term that no document holds has none.
 *
 * <p>Every way of computing the sum adds the terms' float scores up in a double and rounds once, as Lucene's flat
 * disjunctions and conjunctions do. So a score does not depend on the path that a query takes.
 */
public final class TermScorers {
    private final List<FieldTerm> terms;
    private final @Nullable FormulaScorer[] scorers;

    /** Weighs the terms of each formula together, since a cosine takes them as one vector. */
    public TermScorers(List<FieldTerm> terms, List<QueryTerm> occurrences) {
        this.terms = terms;
        this.scorers = new FormulaScorer[terms.size()];
        Map<IndexFormula, List<Integer>> vectors = new HashMap<>(2);
        for (int i = 0; i < terms.size(); i++) {
            if (occurrences.get(i).docFreq() > 0) {
                vectors.computeIfAbsent(terms.get(i).formula(), unused -> new ArrayList<>())
                        .add(i);
            }
        }
        vectors.forEach((formula, indexes) -> {
            List<QueryTerm> vector = new ArrayList<>(indexes.size());
            indexes.forEach(i -> vector.add(occurrences.get(i)));
            Iterator<FormulaScorer> weighed =
                    formula.weighting().scorers(vector).iterator();
            indexes.forEach(i -> scorers[i] = weighed.next());
        });
    }

    /** Returns the sum as a score, which Lucene requires to be finite. */
    public static float round(double sum) {
        return Math.min((float) sum, Float.MAX_VALUE);
    }

    public int size() {
        return scorers.length;
    }

    public FieldTerm term(int index) {
        return terms.get(index);
    }

    public @Nullable FormulaScorer scorer(int index) {
        return scorers[index];
    }

    /** Returns the score of a hit that holds no term: 0 but for the presets that score absent terms. */
    public double absentScore() {
        double sum = 0;
        for (FormulaScorer scorer : scorers) {
            sum += scorer == null ? 0 : scorer.absentScore();
        }
        return sum;
    }

    /** Explains the score of a hit. */
    public Explanation explain(LeafReaderContext leaf, int doc) throws IOException {
        TermReaders readers = new TermReaders(leaf.reader());
        PostingsBatch posting = new PostingsBatch();
        List<Explanation> details = new ArrayList<>();
        double sum = absentScore();
        for (int i = 0; i < scorers.length; i++) {
            FormulaScorer scorer = scorers[i];
            FieldTerm term = terms.get(i);
            TermReader reader = readers.of(term.fields());
            reader.seek(term.token());
            reader.start(doc);
            if (scorer != null && (reader.read(doc + 1, posting) || scorer.absentScore() > 0)) {
                Explanation detail = term.formula().leaf(leaf.ord).explain(scorer, posting, doc);
                sum += detail.getValue().doubleValue() - scorer.absentScore();
                String name = "weight(" + term + " in " + doc + ") ["
                        + term.formula().key().model() + "], result of:";
                details.add(Explanation.match(detail.getValue(), name, detail));
            }
        }
        return Explanation.match(round(sum), "sum of:", details);
    }
}
