package org.jeoul.similarity.compare;

import static org.jeoul.similarity.compare.PrintedNumber.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.search.Explanation;
import org.jeoul.similarity.compare.Cause.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Two explanations of a document side by side, matched by term and symbol.
 *
 * @param rows each term's values
 * @param causes the ways in which the right one departs from the left one
 */
public record Comparison(double leftScore, double rightScore, List<Row> rows, List<Cause> causes) {
    /** One value of one term on both sides. It is NaN on a side that lacks it. */
    public record Row(String term, String symbol, double left, double right) {
        /** Whether both sides have the value and agree on it, as nearly as floats allow. */
        public boolean agrees() {
            return agree(left, right);
        }
    }

    private static final List<String> SYMBOLS = List.of(
            "score", "boost", "q", "idf", "n", "N", "tf", "f", "max_f", "k1", "delta", "B", "b", "L", "A", "norm");

    /** Stock BM25 loses this much on a long document. */
    private static final double FLOAT_NOISE = 4e-6;

    /** Compares two trees. If they have no field in common, the first field of each is taken to be the same. */
    public static Comparison of(Explanation left, Explanation right) {
        // Where a tree can be read in two ways, the way that is nearer to the other tree is the likelier.
        List<ScoreTree> rightTrees = ScoreTree.of(right).readings();
        return ScoreTree.of(left).readings().stream()
                .flatMap(leftTree -> rightTrees.stream().map(rightTree -> of(leftTree, rightTree)))
                .min(Comparator.comparingInt(comparison -> comparison.causes.size()))
                .orElseThrow();
    }

    private static Comparison of(ScoreTree leftTree, ScoreTree rightTree) {
        List<String> leftFields = fields(leftTree);
        List<String> rightFields = fields(rightTree);
        boolean byField =
                rightFields.stream().anyMatch(leftFields::contains) && leftFields.size() + rightFields.size() > 2;
        Map<String, TermScore> lefts = byName(leftTree, byField);
        Map<String, TermScore> rights = byName(rightTree, byField);
        Set<String> names = new LinkedHashSet<>(lefts.keySet());
        names.addAll(rights.keySet());

        List<Row> rows = new ArrayList<>();
        Set<Cause> causes = new LinkedHashSet<>();
        List<String> added = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        for (String name : names) {
            TermScore one = lefts.get(name);
            TermScore other = rights.get(name);
            if (one != null && other != null) {
                SYMBOLS.forEach(symbol -> addRow(rows, name, symbol, one, other));
                causes.addAll(differences(name, one, other));
            } else {
                addRow(rows, name, "score", one, other);
                (one == null ? added : missing).add(name);
            }
        }
        addTerms(causes, "scores for ", added);
        addTerms(causes, "no scores for ", missing);
        if (causes.isEmpty() && !agree(leftTree.score(), rightTree.score())) {
            causes.add(new Cause(Kind.ARITHMETIC, "the terms' scores are combined in another way"));
        }
        return new Comparison(leftTree.score(), rightTree.score(), rows, List.copyOf(causes));
    }

    /** Whether the two roots agree, as nearly as floats allow. */
    public boolean scoresAgree() {
        return agree(leftScore, rightScore);
    }

    private static boolean agree(double x, double y) {
        return Math.abs(x - y) <= FLOAT_NOISE * Math.max(Math.abs(x), Math.abs(y));
    }

    private static List<String> fields(ScoreTree tree) {
        return tree.termScores().stream().map(TermScore::field).distinct().toList();
    }

    private static Map<String, TermScore> byName(ScoreTree tree, boolean byField) {
        Map<String, TermScore> terms = new LinkedHashMap<>();
        Map<String, Integer> repeats = new LinkedHashMap<>();
        for (TermScore term : tree.termScores()) {
            boolean bare =
                    !byField && term.field().equals(tree.termScores().get(0).field());
            String name = bare ? term.term() : term.label;
            int repeat = repeats.merge(name, 1, Integer::sum);
            terms.put(repeat == 1 ? name : name + " (" + repeat + ")", term);
        }
        return terms;
    }

    private static void addRow(
            List<Row> rows, String name, String symbol, @Nullable TermScore left, @Nullable TermScore right) {
        Row row = new Row(
                name,
                symbol,
                left == null ? Double.NaN : left.value(symbol),
                right == null ? Double.NaN : right.value(symbol));
        boolean idle = symbol.equals("boost") && row.left == 1 && row.right == 1;
        if (!idle && !(Double.isNaN(row.left) && Double.isNaN(row.right))) {
            rows.add(row);
        }
    }

    private static void addTerms(Set<Cause> causes, String lead, List<String> terms) {
        int shown = Math.min(5, terms.size());
        String more = shown < terms.size() ? " and " + (terms.size() - shown) + " more terms" : "";
        if (shown > 0) {
            causes.add(new Cause(Kind.QUERY, lead + String.join(", ", terms.subList(0, shown)) + more));
        }
    }

    private static List<Cause> differences(String name, TermScore left, TermScore right) {
        List<Cause> causes = new ArrayList<>();
        if (agree(left.value("score"), right.value("score"))) {
            return causes;
        }
        if (left.node("idf") == null || right.node("idf") == null) {
            return List.of(
                    new Cause(Kind.OTHER_MODEL, "a formula that is not made of a tf and an idf, on one side or both"));
        }
        Formula stated = TreeFormulas.of(left);
        Formula found = TreeFormulas.of(right);
        List<Definition> used = stated.inUse();
        for (Definition definition : found.inUse()) {
            Definition other = stated.get(definition.part);
            if (used.contains(other) && !other.equals(definition) && definition.part != Part.ABSENT) {
                causes.add(Hypothesis.describe(other, definition));
            }
        }
        for (String symbol : List.of("N", "n", "f", "L", "A")) {
            double was = left.value(symbol);
            double is = right.value(symbol);
            boolean differs = symbol.equals("A") ? !TermScore.isNear(was, is) : (float) was != (float) is;
            if (differs && !Double.isNaN(was + is)) {
                causes.add(statistic(symbol.equals("n") || symbol.equals("f") ? " for " + name : "", symbol, was, is));
            }
        }
        double was = left.value("boost") / left.factorInBoost();
        double is = right.value("boost") / right.factorInBoost();
        if (!agree(was, is) && Double.isNaN(left.value("q")) == Double.isNaN(right.value("q"))) {
            causes.add(new Cause(Kind.QUERY, "boost " + format(is) + " for " + name + ", not " + format(was)));
        } else if (causes.isEmpty()) {
            String symbol = agree(left.valueOr("q", 1), right.valueOr("q", 1)) ? "score" : "weight in the query";
            causes.add(new Cause(Kind.QUERY, "another " + symbol + " for " + name + ", from the same counts"));
        }
        return causes;
    }

    private static Cause statistic(String owner, String symbol, double was, double is) {
        String found = symbol + " = " + format(is) + owner;
        if (symbol.equals("L") && Lengths.rounded(was) == is) {
            return new Cause(Kind.ROUNDED_LENGTH, found + " (Lucene's rounded length), not " + format(was));
        }
        if (symbol.equals("L") && Lengths.rounded(is) == was) {
            return new Cause(Kind.ROUNDED_LENGTH, found + ", not " + format(was) + " (Lucene's rounded length)");
        }
        return new Cause(Kind.STATISTICS, found + ", not " + format(was));
    }
}
