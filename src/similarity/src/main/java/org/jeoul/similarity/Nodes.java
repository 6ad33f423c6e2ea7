package org.jeoul.similarity;

import org.apache.lucene.search.Explanation;

/** Expert: builds explanation nodes that lead with their symbol and can be recomputed from their children. */
public final class Nodes {
    private Nodes() {}

    /** Returns a node whose formula is an expression over the symbols of its children. */
    public static Explanation computed(Number value, String symbol, String formula, Explanation... children) {
        return Explanation.match(value, symbol + ", computed as " + formula + " from:", children);
    }

    /** Returns the node for a term's count in a document. */
    public static Explanation frequency(double value) {
        return Explanation.match(plain(value), "f, occurrences in the document");
    }

    static double value(Explanation node) {
        return node.getValue().doubleValue();
    }

    /** Lets a whole number print without a fraction. */
    static Number plain(double value) {
        if (value == (long) value) {
            return (long) value;
        }
        return value;
    }
}
