package org.jeoul.similarity.compare;

import java.util.List;

/**
 * A printed number, beside the value that it should be.
 *
 * @param symbol what it states, one of {@link #SYMBOLS}
 * @param counts those of its query or term, and of its document
 */
public record Figure(String symbol, PrintedNumber printed, double actual, Counts counts) {
    /** The symbols that a figure may state. A weight is a term's {@code tf * idf / norm} in a document, with its sign. */
    public static final List<String> SYMBOLS =
            List.of("score", "weight", "tf", "idf", "norm", "f", "L", "A", "B", "n", "N");

    /** Throws IllegalArgumentException for an unknown symbol. */
    public Figure {
        var unused = Part.ofFigure(symbol);
    }

    /** Whether the value could have been printed so. */
    public boolean isRight() {
        return printed.matches(actual);
    }

    Part part() {
        return Part.ofFigure(symbol);
    }
}
