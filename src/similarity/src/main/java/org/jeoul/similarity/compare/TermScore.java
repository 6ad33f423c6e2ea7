package org.jeoul.similarity.compare;

import static org.jeoul.similarity.compare.Descriptions.symbol;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

    /** What the clause names as its scorer, such as {@code BM25Similarity}; empty if nothing. */
    final String similarity;

    /** The factor with which the score enters the root's: 1 in a sum, the tie breaker under a maximum. */
    final double share;

    private final Map<String, Explanation> nodes = new LinkedHashMap<>();

    /** The n of each term of a phrase. */
    private final List<Double> docFreqs = new ArrayList<>();

    private @Nullable Explanation idfOfOneTerm;
    private double factorInBoost = 1;

    TermScore(String label, String similarity, Explanation score, double share) {
        this.label = label;
        this.similarity = similarity;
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

    boolean isStockBm25() {
        Explanation tf = nodes.get("tf");
        return tf != null && Descriptions.isStockBm25Tf(tf);
    }

    /** Returns k1 + 1 for Lucene's BM25, whose boost may hold that factor, and otherwise 1. */
    double possibleFactor() {
        return isStockBm25() ? valueOr("k1", 0) + 1 : 1;
    }

    /** Reads the same nodes as Elasticsearch's, which multiplies each boost by k1 + 1. */
    TermScore withFactorInBoost() {
        TermScore same = new TermScore(label, similarity, Objects.requireNonNull(nodes.get("score")), share);
        same.factorInBoost = possibleFactor();
        return same;
    }

    double factorInBoost() {
        return factorInBoost;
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
