package org.jeoul.similarity.compare;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jeoul.similarity.compare.Cause.Kind;
import org.jspecify.annotations.Nullable;

/** A symbol that a {@link Formula} defines, in terms of other parts and of the counts that {@link Evaluation} names. */
enum Part {
    TF("tf", Kind.TF, "tf = "),
    IDF("idf", Kind.IDF, "idf = "),
    LOG_BASE("base", Kind.LOG_BASE, "log base "),
    NORM("norm", Kind.NORM, ""),
    K1("k1", Kind.PARAMETER, "k1 = "),
    B("b", Kind.PARAMETER, "b = "),
    DELTA("delta", Kind.PARAMETER, "delta = "),
    LENGTH_FACTOR("B", Kind.LENGTH_FACTOR, "B = "),
    FREQUENCY("f", Kind.STATISTICS, "f = "),
    LENGTH("L", Kind.STATISTICS, "L = "),
    MEAN_LENGTH("A", Kind.STATISTICS, "A = "),
    DOC_FREQ("n", Kind.STATISTICS, "n = "),
    DOCUMENTS("N", Kind.STATISTICS, "N = "),
    QUERY("q", Kind.QUERY, ""),
    PRODUCT("product", Kind.ARITHMETIC, ""),
    WEIGHT("weight", Kind.ARITHMETIC, ""),
    /** What one term adds to the score. */
    SHARE("score", Kind.ARITHMETIC, ""),
    /** 1 if a term that the document lacks has a tf all the same. */
    ABSENT("absent", Kind.QUERY, ""),
    /** The tf as an explanation shows it. Elasticsearch moves k1 + 1 out of it, into the boost. */
    SHOWN_TF("shown", Kind.TF, ""),
    /** What was printed for the result x. */
    PRINT("print", Kind.TYPO, "");

    static final int COUNT = values().length;

    private static final Map<String, Part> BY_SYMBOL =
            Arrays.stream(values()).collect(Collectors.toMap(part -> part.symbol, Function.identity()));

    final String symbol;
    final Kind kind;

    /** The words before a definition's name, in a cause. */
    final String lead;

    Part(String symbol, Kind kind, String lead) {
        this.symbol = symbol;
        this.kind = kind;
        this.lead = lead;
    }

    static @Nullable Part of(String symbol) {
        return BY_SYMBOL.get(symbol);
    }

    /** Returns the part that a figure with this symbol states, or throws IllegalArgumentException. */
    static Part ofFigure(String symbol) {
        Part part = symbol.equals("tf") ? SHOWN_TF : of(symbol);
        if (part == null || !Figure.SYMBOLS.contains(symbol)) {
            throw new IllegalArgumentException(
                    "unknown symbol '" + symbol + "', must be one of " + String.join(", ", Figure.SYMBOLS));
        }
        return part;
    }

    @SuppressWarnings("EnumOrdinal") // never stored
    int index() {
        return ordinal();
    }

    int bit() {
        return 1 << index();
    }

    /** Whether this is a weight or a score, and not one factor of them. */
    boolean isWholeFormula() {
        return this == WEIGHT || this == SHARE;
    }

    boolean isStatistic() {
        return kind == Kind.STATISTICS;
    }
}
