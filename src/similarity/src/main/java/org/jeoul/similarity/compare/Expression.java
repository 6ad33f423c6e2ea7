package org.jeoul.similarity.compare;

import java.util.Set;

/** Arithmetic over named symbols, as explanations spell it. */
record Expression(String text, Set<String> symbols, Operation operation) {
    /** Gives each symbol its value, or NaN if it has none. */
    interface Scope {
        double value(String symbol);

        /** What a bare {@code log} means. In Lucene's explanations it is the natural one. */
        default double log(double x) {
            return Math.log(x);
        }
    }

    interface Operation {
        double apply(Scope scope);
    }

    /** Throws IllegalArgumentException for anything but arithmetic. */
    static Expression parse(String text) {
        return new ExpressionParser(text).parse();
    }

    double evaluate(Scope scope) {
        return operation.apply(scope);
    }
}
