package org.jeoul.similarity;

import java.util.Locale;
import org.apache.lucene.search.Explanation;

/** The weight of a term that occurs f times in a document of length L. */
public enum Tf {
    /** f/L. */
    RELATIVE("f / L", Basis.LENGTH),
    /** f. */
    RAW("f", Basis.NONE),
    /** f/max f. */
    MAX("f / max_f", Basis.MAX_FREQUENCY),
    /** 0.5 + 0.5 f/max f. */
    AUGMENTED("0.5 + 0.5 * f / max_f", Basis.MAX_FREQUENCY),
    /** log(1+f). */
    LOG1P("log(1 + f)", Basis.NONE),
    /** 1 + log f, but at least 0: a sloppy phrase has a fractional f. */
    SUBLINEAR("max(0, 1 + log(f))", Basis.NONE),
    /** The square root of f. */
    SQRT("sqrt(f)", Basis.NONE),
    /** 1. */
    BINARY("1", Basis.NONE),
    /** 1 + log(1 + log f). */
    DOUBLE_LOG("1 + log(max(1, 1 + log(f)))", Basis.NONE),
    /** (1 + log f)/(1 + log mean f). */
    LOG_AVERAGE("max(0, 1 + log(f)) / (1 + log(mean_f))", Basis.MEAN_FREQUENCY);

    private final String formula;
    private final Basis basis;

    Tf(String formula, Basis basis) {
        this.formula = formula;
        this.basis = basis;
    }

    Basis basis() {
        return basis;
    }

    static double relative(double f, double basisValue) {
        return f / basisValue;
    }

    double of(LogBase base, double f, double basisValue) {
        return switch (this) {
            case RELATIVE, MAX -> relative(f, basisValue);
            case RAW -> f;
            case AUGMENTED -> 0.5 + 0.5 * f / basisValue;
            case LOG1P -> base.log(1 + f);
            case SUBLINEAR -> Math.max(0, 1 + base.log(f));
            case SQRT -> Math.sqrt(f);
            case BINARY -> 1;
            case DOUBLE_LOG -> 1 + base.log(Math.max(1, 1 + base.log(f)));
            case LOG_AVERAGE -> SUBLINEAR.of(base, f, 0) / SUBLINEAR.of(base, basisValue, 0);
        };
    }

    Explanation explain(LogBase base, Explanation f, Explanation basisNode) {
        double value = of(base, Nodes.value(f), Nodes.value(basisNode));
        return basis == Basis.NONE
                ? Nodes.computed(value, "tf", base.spell(formula), f)
                : Nodes.computed(value, "tf", base.spell(formula), f, basisNode);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
