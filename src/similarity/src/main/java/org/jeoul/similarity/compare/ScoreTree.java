package org.jeoul.similarity.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.lucene.search.Explanation;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.compare.Counts.Clause;

/**
 * An explanation whose values are found by term and symbol, whichever program wrote it: Lucene's {@code dl} is
 * {@code L} here, its {@code avgdl} is {@code A} and its {@code freq} is {@code f}.
 *
 * <pre>{@code
 * ScoreTree tree = ScoreTree.of(searcher.explain(query, doc));
 * Diagnosis idf = tree.check("apple", "idf", "0.1761");
 * Diagnosis score = tree.checkScore("0.088");
 * }</pre>
 */
public final class ScoreTree {
    private final Explanation root;
    private final List<TermScore> terms = new ArrayList<>();

    private ScoreTree(Explanation root) {
        this.root = root;
    }

    /** Reads a tree of at most 250 levels. */
    public static ScoreTree of(Explanation root) {
        checkDepth(root, 1);
        ScoreTree tree = new ScoreTree(root);
        tree.collect(root, "", 1);
        return tree;
    }

    private static void checkDepth(Explanation node, int depth) {
        Descriptions.checkDepth(depth);
        for (Explanation detail : node.getDetails()) {
            checkDepth(detail, depth + 1);
        }
    }

    private void collect(Explanation node, String label, double share) {
        // The second is a filter, whose terms add nothing.
        if (!node.isMatch() || node.getDescription().startsWith("match on required clause, product of")) {
            return;
        }
        Explanation[] details = node.getDetails();
        if (Arrays.stream(details)
                .anyMatch(detail -> Descriptions.symbol(detail).equals("idf"))) {
            terms.add(new TermScore(label, node, share));
            return;
        }
        String clause = Descriptions.clause(node);
        Combination combination = Combination.of(node);
        double[] values =
                Arrays.stream(details).mapToDouble(Descriptions::value).toArray();
        double[] shares = combination == null ? null : combination.shares(values);
        for (int i = 0; i < details.length; i++) {
            collect(details[i], clause == null ? label : clause, shares == null ? Double.NaN : share * shares[i]);
        }
    }

    List<TermScore> termScores() {
        return terms;
    }

    /** Returns the root's value. */
    public double score() {
        return Descriptions.value(root);
    }

    /** Returns the clauses that have a score, as Lucene prints them: {@code text:apple}. */
    public List<String> terms() {
        return terms.stream().map(term -> term.label).distinct().toList();
    }

    /** Returns a value of a term, which is named with or without its field; empty if the tree does not tell it. */
    public OptionalDouble value(String term, String symbol) {
        double value = find(term).map(score -> score.value(symbol)).orElse(Double.NaN);
        return Double.isNaN(value) ? OptionalDouble.empty() : OptionalDouble.of(value);
    }

    private Optional<TermScore> find(String term) {
        List<TermScore> found =
                terms.stream().filter(score -> score.label.equals(term)).toList();
        if (found.isEmpty()) {
            found = terms.stream().filter(score -> score.term().equals(term)).toList();
        }
        Set<String> labels = found.stream().map(score -> score.label).collect(Collectors.toCollection(TreeSet::new));
        if (labels.size() > 1) {
            throw new IllegalArgumentException(
                    term + " is in several fields: name one of " + String.join(", ", labels));
        }
        return found.stream().findFirst();
    }

    /**
     * Checks a term's value against a printed number, and diagnoses a mismatch from the counts in the tree.
     *
     * @param symbol one of {@link Figure#SYMBOLS}
     * @throws IllegalArgumentException if the tree has no such value
     */
    public Diagnosis check(String term, String symbol, String printed) {
        TermScore score = find(term)
                .orElseThrow(() -> new IllegalArgumentException("the tree scores " + terms() + ", not " + term));
        Figure figure =
                new Figure(symbol, PrintedNumber.parse(printed), score.value(symbol), new Counts(score.clauses(1)));
        if (Double.isNaN(figure.actual())) {
            throw new IllegalArgumentException("the tree has no " + symbol + " for " + term);
        }
        return diagnose(TreeFormulas.of(score), figure);
    }

    /** Checks the root's value against a printed number, and diagnoses a mismatch from the counts in the tree. */
    public Diagnosis checkScore(String printed) {
        return diagnose(formula(), new Figure("score", PrintedNumber.parse(printed), score(), counts()));
    }

    private static Diagnosis diagnose(Formula formula, Figure figure) {
        return new Diagnoser(formula, null, List.of(figure)).diagnose().get(0);
    }

    /** Returns the counts that the tree tells. {@link IndexCounts} knows more, such as the document's other terms. */
    public Counts counts() {
        List<Clause> clauses = new ArrayList<>();
        terms.forEach(term -> clauses.addAll(term.clauses(term.share)));
        return new Counts(clauses);
    }

    private Formula formula() {
        return terms.isEmpty() ? Formula.BM25 : TreeFormulas.of(terms.get(0));
    }

    /** Returns a model that computes what the tree does, if all its terms follow one. */
    public Optional<Model> model() {
        List<Formula> formulas = terms.stream().map(TreeFormulas::of).toList();
        if (formulas.stream().map(Formula::inUse).distinct().count() != 1) {
            return Optional.empty();
        }
        Formula formula = formulas.get(0);
        return Optional.ofNullable(ModelFormulas.find(
                null,
                formula,
                Part.SHARE,
                candidate -> ModelFormulas.of(candidate).has(formula.get(Part.SHOWN_TF))));
    }

    /** Says of each field whose length Lucene has rounded what its true length may be. */
    public List<String> roundedLengths() {
        return terms.stream()
                .filter(TermScore::hasRoundedLength)
                .map(term -> "L = " + PrintedNumber.format(term.value("L"))
                        + (term.field().isEmpty() ? "" : " in " + term.field())
                        + " is Lucene's rounded length: the true one is up to " + Lengths.largestLike(term.value("L")))
                .distinct()
                .toList();
    }

    /** Returns the score that a model's formula gives on the counts in this tree, if they suffice. */
    public OptionalDouble scoreUnder(Model model) {
        Counts counts = counts();
        double own = new Evaluation(formula(), counts, 0).printed(Part.SHARE);
        double other = new Evaluation(ModelFormulas.of(model), counts, 0).printed(Part.SHARE);
        boolean understood = !terms.isEmpty() && Math.abs(own - score()) <= 1e-5 * Math.abs(score());
        return understood && Double.isFinite(other) ? OptionalDouble.of(other) : OptionalDouble.empty();
    }
}
