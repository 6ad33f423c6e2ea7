package org.jeoul.similarity.compare;

import static org.jeoul.similarity.compare.Descriptions.symbol;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.search.Explanation;
import org.jeoul.similarity.compare.Counts.Clause;
import org.jeoul.similarity.compare.Counts.TermCounts;
import org.jeoul.similarity.compare.Counts.Text;
import org.jeoul.similarity.compare.Counts.Totals;
import org.jspecify.annotations.Nullable;

/** The part of an explanation that scores one term, phrase or set of synonyms, with its nodes found by symbol. */
final class TermScore {
    /** As Lucene prints the clause: {@code text:apple} or {@code text:"red apple"}. */
    final String label;

    /** The factor with which the score enters the root's: 1 in a sum, the tie breaker under a maximum. */
    final double share;

    private final Map<String, Explanation> nodes = new LinkedHashMap<>();

    /** The n of each term of a phrase. */
    private final List<Double> docFreqs = new ArrayList<>();

    private @Nullable Explanation idfOfOneTerm;

    TermScore(String label, Explanation score, double share) {
        this.label = label;
        this.share = share;
        nodes.put("score", score);
        for (Explanation detail : score.getDetails()) {
            collect(detail);
        }
    }

    private void collect(Explanation node) {
        String symbol = symbol(node);
        nodes.putIfAbsent(symbol, node);
        if (symbol.equals("n")) {
            docFreqs.add(Descriptions.value(node));
        } else if (symbol.equals("idf") && idfOfOneTerm == null && Combination.of(node) == null) {
            idfOfOneTerm = node;
        }
        // Below q are the query's own tf and idf, and below a combined f those of single fields.
        if (!symbol.equals("q") && !symbol.equals("f")) {
            for (Explanation detail : node.getDetails()) {
                collect(detail);
            }
        }
    }

    /** Returns the field or BM25F's list of them, or an empty string for a query that prints in another way. */
    String field() {
        int colon = label.indexOf(':', label.startsWith("[") ? label.indexOf(']') : 0);
        return colon < 0 || label.lastIndexOf('(', colon) >= 0 ? "" : label.substring(0, colon);
    }

    String term() {
        return field().isEmpty() ? label : label.substring(field().length() + 1);
    }

    @Nullable
    Explanation node(String symbol) {
        return symbol.equals("idf") ? idfOfOneTerm : nodes.get(symbol);
    }

    /** Returns a node's value, or what follows from the nodes for a symbol that has none; else NaN. */
    double value(String symbol) {
        Explanation node = nodes.get(symbol);
        if (node != null) {
            return symbol.equals("n") && docFreqs.size() > 1 ? Double.NaN : Descriptions.value(node);
        }
        return switch (symbol) {
            case "boost" -> 1;
            case "L" -> Math.rint(Math.pow(value("fieldNorm"), -2));
            case "norm" -> 1 / value("fieldNorm");
            case "B" -> 1 - value("b") + value("b") * value("L") / value("A");
            case "weight" -> factorInBoost() * value("tf") * value("idf") / valueOr("norm", 1);
            default -> Double.NaN;
        };
    }

    double valueOr(String symbol, double fallback) {
        double value = value(symbol);
        return Double.isNaN(value) ? fallback : value;
    }

    /**
     * Returns k1 + 1 where Elasticsearch has multiplied Lucene's boost by it, and otherwise 1. Nothing in the tree says
     * so, but 2.2 or 6.6 becomes a shorter decimal when divided by it, and a boost that a person chose does not.
     */
    double factorInBoost() {
        Explanation tf = nodes.get("tf");
        if (tf == null || !Descriptions.isStockBm25Tf(tf)) {
            return 1;
        }
        double factor = value("k1") + 1;
        double boost = value("boost");
        return digits(boost / factor) < digits(boost) || isNear(boost, factor) ? factor : 1;
    }

    private static int digits(double value) {
        int decimals = 0;
        for (double scale = 1; decimals < 5 && !isNear(value * scale, Math.rint(value * scale)); scale *= 10) {
            decimals++;
        }
        return decimals;
    }

    static boolean isNear(double x, double y) {
        return Math.abs(x - y) <= PrintedNumber.FLOAT_NOISE * Math.max(Math.abs(x), Math.abs(y));
    }

    /** Whether Lucene's one-byte norm may have lost some of the length. */
    boolean hasRoundedLength() {
        Explanation length = nodes.get("L");
        if (length == null) {
            return value("L") >= Lengths.FIRST_ROUNDED;
        }
        return length.getDescription().contains("approximate")
                || length.getDescription().contains("rounded");
    }

    /** Returns the counts that the nodes tell, as one clause for each term of a phrase. */
    List<Clause> clauses(double weight) {
        // BM25F has applied B to each field's count already, and shows it as 1.
        boolean lengthsSpent = nodes.containsKey("B") && !nodes.containsKey("L");
        double length = lengthsSpent ? 1 : value("L");
        double mean = lengthsSpent ? 1 : value("A");
        double stored = Lengths.rounded(length);
        Totals totals = new Totals(value("N"), 0, mean, value("N"), mean, Double.NaN, Double.NaN);
        Text text = new Text(totals, length, stored, value("max_f"), Double.NaN, null);
        double boost = weight * value("boost") / factorInBoost() * valueOr("q", 1);
        List<Clause> clauses = new ArrayList<>();
        for (double n : docFreqs) {
            clauses.add(new Clause(field(), term(), boost, 1, new TermCounts(value("f"), n, n, Double.NaN), text));
        }
        return clauses;
    }
}
