package org.jeoul.similarity.compare;

import static org.jeoul.similarity.compare.Descriptions.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.search.Explanation;
import org.jspecify.annotations.Nullable;

/**
 * A node of an explanation, worked out again from its children by the formula that its description states.
 *
 * @param computed what the children give, or NaN unless the outcome is {@code AGREES} or {@code DIFFERS}
 */
public record Recomputation(Explanation node, Outcome outcome, double computed, List<Recomputation> children) {
    /** What became of one node. */
    public enum Outcome {
        /** An input, or a clause that did not match: there is nothing to work out. */
        GIVEN,
        /** The children give the node's value, as nearly as floats allow. */
        AGREES,
        /** They give another value. */
        DIFFERS,
        /** The description states no arithmetic, as a script's does not. */
        UNCHECKED
    }

    /** The most levels of a tree: far more than queries nest to, and far fewer than a stack holds. */
    public static final int MAX_DEPTH = 250;

    private static final double FLOAT_STEP = 0x1p-23;

    /** How many roundings a scorer may make between a node's children and the node. */
    private static final int ROUNDINGS = 4;

    private record Result(double value, double error) {}

    /** Recomputes a whole tree, of at most 250 levels. */
    public static Recomputation of(Explanation root) {
        return of(root, 1);
    }

    private static Recomputation of(Explanation node, int depth) {
        Descriptions.checkDepth(depth);
        Explanation[] details = node.getDetails();
        List<Recomputation> children = new ArrayList<>();
        for (Explanation detail : details) {
            children.add(of(detail, depth + 1));
        }
        if (details.length == 0 || !node.isMatch()) {
            return new Recomputation(node, Outcome.GIVEN, Double.NaN, children);
        }
        Expression formula = Descriptions.formula(node);
        Result result = formula != null ? evaluate(formula, details) : combine(node, details);
        if (result == null) {
            return new Recomputation(node, Outcome.UNCHECKED, Double.NaN, children);
        }
        boolean agrees = Double.isFinite(result.value)
                && Math.abs(result.value - value(node)) <= ROUNDINGS * (result.error + error(node));
        return new Recomputation(node, agrees ? Outcome.AGREES : Outcome.DIFFERS, result.value, children);
    }

    private static double error(Explanation node) {
        return Descriptions.isStockBm25Tf(node) ? FLOAT_STEP : FLOAT_STEP * Math.abs(value(node)) + Float.MIN_VALUE;
    }

    private static @Nullable Result combine(Explanation node, Explanation[] details) {
        Combination combination = Combination.of(node);
        if (combination == null) {
            return null;
        }
        double[] values =
                Arrays.stream(details).mapToDouble(Descriptions::value).toArray();
        double result = combination.apply(values);
        double roundings = combination.kind() == Combination.Kind.PRODUCT ? values.length : 1;
        return new Result(result, roundings * FLOAT_STEP * Math.abs(result));
    }

    private static @Nullable Result evaluate(Expression formula, Explanation[] details) {
        Map<String, Explanation> inputs = bind(formula, details);
        if (inputs == null) {
            return null;
        }
        Map<String, Double> values = new HashMap<>();
        inputs.forEach((symbol, input) -> values.put(symbol, value(input)));
        Expression.Scope scope = symbol -> values.getOrDefault(symbol, Double.NaN);
        double result = formula.evaluate(scope);
        // A difference such as 1 - b magnifies the rounding of its inputs, so see what each one's does to the result.
        double error = 0;
        for (Map.Entry<String, Explanation> input : inputs.entrySet()) {
            double exact = value(input.getValue());
            if (exact != Math.rint(exact) || exact == 0 || Math.abs(exact) > 1 / FLOAT_STEP) {
                values.put(input.getKey(), exact + error(input.getValue()));
                double change = Math.abs(formula.evaluate(scope) - result);
                error += Double.isFinite(change) ? change : 0;
                values.put(input.getKey(), exact);
            }
        }
        return new Result(result, error);
    }

    /** Finds the child for each symbol of the formula, or returns null if one has none. */
    private static @Nullable Map<String, Explanation> bind(Expression formula, Explanation[] details) {
        Map<String, Explanation> named = new HashMap<>();
        // Lucene leaves out a boost of 1, and its calibrating queries call their first child the score.
        named.put("boost", Explanation.match(1, "boost"));
        if (formula.text().startsWith("sigmoid(")) {
            named.put("score", details[0]);
        }
        for (Explanation detail : details) {
            named.put(Descriptions.symbol(detail), detail);
        }
        Map<String, Explanation> inputs = new HashMap<>();
        for (String symbol : formula.symbols()) {
            Explanation input = named.get(Descriptions.canonical(symbol));
            if (input == null) {
                return null;
            }
            inputs.put(symbol, input);
        }
        return inputs;
    }

    /** Returns the nodes at or below this one that have this outcome, parents first. */
    public List<Recomputation> find(Outcome wanted) {
        List<Recomputation> found = new ArrayList<>();
        collect(wanted, found);
        return found;
    }

    private void collect(Outcome wanted, List<Recomputation> found) {
        if (outcome == wanted) {
            found.add(this);
        }
        for (Recomputation child : children) {
            child.collect(wanted, found);
        }
    }

    /** Whether no node differs from what its children give. */
    public boolean holds() {
        return find(Outcome.DIFFERS).isEmpty();
    }

    /** Returns the tree, a node a line, with a note on each that differs or was not checked. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        write(text, "");
        return text.toString();
    }

    private void write(StringBuilder text, String indent) {
        text.append(indent).append(node.getValue()).append(" = ").append(node.getDescription());
        if (outcome == Outcome.DIFFERS) {
            text.append("  <- its children give ").append((float) computed);
        } else if (outcome == Outcome.UNCHECKED) {
            text.append("  <- not checked");
        }
        text.append('\n');
        for (Recomputation child : children) {
            child.write(text, indent + "  ");
        }
    }
}
