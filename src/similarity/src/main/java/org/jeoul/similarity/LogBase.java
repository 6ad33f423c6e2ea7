package org.jeoul.similarity;

/** The base of the logarithms in a formula. */
public enum LogBase {
    /** Common logarithms. */
    TEN("10", "log10"),
    /** Natural logarithms. */
    E("e", "ln"),
    /** Binary logarithms. */
    TWO("2", "log2");

    private static final double LN_2 = Math.log(2);

    private final String key;
    private final String function;

    LogBase(String key, String function) {
        this.key = key;
        this.function = function;
    }

    double log(double x) {
        return switch (this) {
            case TEN -> Math.log10(x);
            case E -> Math.log(x);
            case TWO -> Math.log(x) / LN_2;
        };
    }

    /** Names this base in a formula that is written with {@code log}. */
    String spell(String formula) {
        return formula.replace("log(", function + "(");
    }

    @Override
    public String toString() {
        return key;
    }
}
