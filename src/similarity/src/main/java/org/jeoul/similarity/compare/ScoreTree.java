package org.jeoul.similarity.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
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
    /**
     * What one term adds to the score: {@code weight = idf * tf / norm}, and {@code score = boost * weight} unless that
     * is negative. A factor that the model lacks is 1, and a value that the tree does not tell is NaN.
     *
     * @param field empty if the clause names none
     * @param count how often the document holds the term
     * @param boost the term's weight in the query
     */
    public record Row(
            String field, String term, double count, double idf, double tf, double norm, double boost, double score) {
        /** Returns the term's weight in the document. */
        public double weight() {
            return idf * tf / norm;
        }
    }

    /** A node with such a child scores one term. Query likelihood has no idf, but shows the field's length there. */
    private static final Set<String> TERM_INPUTS = Set.of("idf", "L");

    private final Explanation root;
    private final List<TermScore> terms;
    private final BoostFactor factor;

    private ScoreTree(Explanation root, List<TermScore> terms, BoostFactor factor) {
        this.root = root;
        this.terms = factor == BoostFactor.PRESENT
                ? terms.stream().map(TermScore::withFactorInBoost).toList()
                : terms;
        this.factor = factor;
    }

    /** Reads a tree of at most 250 levels. */
    public static ScoreTree of(Explanation root) {
        checkDepth(root, 1);
        List<TermScore> terms = new ArrayList<>();
        collect(root, root, 1, terms);
        return new ScoreTree(root, terms, BoostFactor.of(terms));
    }

    private static void checkDepth(Explanation node, int depth) {
        Descriptions.checkDepth(depth);
        for (Explanation detail : node.getDetails()) {
            checkDepth(detail, depth + 1);
        }
    }

    private static void collect(Explanation node, Explanation clause, double share, List<TermScore> terms) {
        // The second is a filter, whose terms add nothing.
        if (!node.isMatch() || node.getDescription().startsWith("match on required clause, product of")) {
            return;
        }
        Explanation[] details = node.getDetails();
        if (Arrays.stream(details).map(Descriptions::symbol).anyMatch(TERM_INPUTS::contains)) {
            String label = Objects.requireNonNullElse(Descriptions.clause(clause), "");
            terms.add(new TermScore(label, Descriptions.similarity(clause), node, share));
            return;
        }
        Explanation nearestClause = Descriptions.clause(node) == null ? clause : node;
        Combination combination = Combination.of(node);
        double[] values =
                Arrays.stream(details).mapToDouble(Descriptions::value).toArray();
        double[] shares = combination == null ? null : combination.shares(values);
        for (int i = 0; i < details.length; i++) {
            collect(details[i], nearestClause, shares == null ? Double.NaN : share * shares[i], terms);
        }
    }

    List<TermScore> termScores() {
        return terms;
    }

    /** Returns this tree or, if it cannot tell whether its boosts hold k1 + 1, one without the factor and one with. */
    List<ScoreTree> readings() {
        return factor == BoostFactor.UNKNOWN
                ? List.of(
                        new ScoreTree(root, terms, BoostFactor.ABSENT), new ScoreTree(root, terms, BoostFactor.PRESENT))
                : List.of(this);
    }

    /** Returns a row for each clause that has a score, in the tree's order. */
    public List<Row> rows() {
        return terms.stream()
                .map(term -> new Row(
                        term.field(),
                        term.term(),
                        term.value("f"),
                        term.value("idf"),
                        term.value("tf"),
                        term.valueOr("norm", 1),
                        term.value("boost") * term.valueOr("q", 1),
                        term.value("score")))
                .toList();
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

    /** Returns the model that computes what the tree does, if {@link #models} finds just one. */
    public Optional<Model> model() {
        List<Model> models = models();
        return models.size() == 1 ? Optional.of(models.get(0)) : Optional.empty();
    }

    /**
     * Returns the models that may have computed the tree: none if its terms follow no one model, and two if it cannot
     * tell Lucene's BM25 from Elasticsearch's, as {@link #boostRemark} then says.
     */
    public List<Model> models() {
        return readings().stream().flatMap(tree -> tree.findModel().stream()).toList();
    }

    private Optional<Model> findModel() {
        List<Formula> formulas = terms.stream().map(TreeFormulas::of).toList();
        if (formulas.stream().map(Formula::inUse).distinct().count() != 1) {
            return Optional.empty();
        }
        Formula formula = formulas.get(0);
        // bm25s has the arithmetic of Lucene's BM25, but not its wording or its rounded lengths.
        boolean stock = terms.get(0).isStockBm25();
        return Optional.ofNullable(ModelFormulas.find(null, formula, Part.SHARE, model -> {
            Formula candidate = ModelFormulas.of(model);
            return candidate.has(formula.get(Part.SHOWN_TF)) && (!stock || candidate.has(Variants.ROUNDED_LENGTH));
        }));
    }

    /** Says how the boosts were read, if they hold or may hold the factor k1 + 1, as Elasticsearch's do. */
    public Optional<String> boostRemark() {
        return terms.stream()
                .filter(term -> factor != BoostFactor.ABSENT && term.possibleFactor() != 1)
                .findFirst()
                .map(term -> {
                    String boost = PrintedNumber.format(term.value("boost"));
                    String product = PrintedNumber.format(term.value("boost") / term.possibleFactor())
                            + " times the factor k1 + 1 = " + PrintedNumber.format(term.possibleFactor());
                    return factor == BoostFactor.PRESENT
                            ? "the boost " + boost + " is read as " + product + ", which Elasticsearch puts there"
                            : "the tree cannot tell whether the boost " + boost
                                    + " is the query's own, as in Lucene and" + " OpenSearch 3, or " + product
                                    + ", as in Elasticsearch";
                });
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
        boolean understood = !terms.isEmpty()
                && factor != BoostFactor.UNKNOWN
                && Math.abs(own - score()) <= 1e-5 * Math.abs(score());
        return understood && Double.isFinite(other) ? OptionalDouble.of(other) : OptionalDouble.empty();
    }
}
