package org.jeoul.similarity.compare;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.search.Explanation;
import org.jspecify.annotations.Nullable;

/** Reads the wording of explanation nodes: the symbol, the formula and the term. */
final class Descriptions {
    private static final Pattern SYMBOL = Pattern.compile("(?:parameter |query )?([\\p{L}_][\\p{L}\\d_]*+)(?:[,(=]|$)");
    private static final Pattern CLAUSE_END = Pattern.compile("(?: in \\d++)?\\)(?: \\[([^\\[]*)\\])?, result of:$");
    private static final String COMPUTED = "computed as ";
    private static final String CLAUSE = "weight(";

    /** Lucene's names, of several releases, for the symbols of the formulas. */
    private static final Map<String, String> ALIASES = Map.of(
            "freq", "f",
            "termFreq", "f",
            "phraseFreq", "f",
            "dl", "L",
            "fieldLength", "L",
            "avgdl", "A",
            "avgFieldLength", "A",
            "docFreq", "n",
            "docCount", "N",
            "tfNorm", "tf");

    private Descriptions() {}

    static double value(Explanation node) {
        return node.getValue().doubleValue();
    }

    /** Returns the symbol that the description leads with, or an empty string. */
    static String symbol(Explanation node) {
        Matcher symbol = SYMBOL.matcher(node.getDescription());
        return symbol.lookingAt() ? canonical(symbol.group(1)) : "";
    }

    static String canonical(String symbol) {
        return ALIASES.getOrDefault(symbol, symbol);
    }

    /** Returns the node's formula, or null if it states none or states it in prose. */
    static @Nullable Expression formula(Explanation node) {
        String description = node.getDescription();
        if (description.startsWith("tf(freq=") && description.endsWith("with freq of:")) {
            // ClassicSimilarity's, which leaves it unsaid.
            return Expression.parse("sqrt(freq)");
        }
        int start = description.lastIndexOf(COMPUTED);
        if (start < 0 || !description.endsWith(" from:")) {
            return null;
        }
        try {
            String formula = description.substring(start + COMPUTED.length());
            return Expression.parse(formula.substring(0, Math.max(0, formula.length() - " from:".length())));
        } catch (IllegalArgumentException prose) {
            return null;
        }
    }

    /** Whether this is the tf of Lucene's BM25, which is worked out as 1 - 1/x and lacks the factor k1 + 1. */
    static boolean isStockBm25Tf(Explanation node) {
        return node.getDescription().startsWith("tf, computed as freq / (freq + k1");
    }

    /** Returns what {@code weight(text:apple in 0) [...], result of:} is about, or null for another node. */
    static @Nullable String clause(Explanation node) {
        String description = node.getDescription();
        if (!description.startsWith(CLAUSE)) {
            return null;
        }
        Matcher end = CLAUSE_END.matcher(description);
        return end.find() ? description.substring(CLAUSE.length(), end.start()) : null;
    }

    /** Returns the name in the square brackets of such a node, or an empty string. */
    static String similarity(Explanation node) {
        Matcher end = CLAUSE_END.matcher(node.getDescription());
        return end.find() && end.group(1) != null ? end.group(1) : "";
    }

    static void checkDepth(int depth) {
        if (depth > Recomputation.MAX_DEPTH) {
            throw new IllegalArgumentException(
                    "an explanation may nest at most " + Recomputation.MAX_DEPTH + " levels");
        }
    }
}
