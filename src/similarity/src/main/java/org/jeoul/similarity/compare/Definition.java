package org.jeoul.similarity.compare;

import java.math.BigDecimal;
import java.util.List;
import org.jeoul.similarity.compare.Cause.Kind;

/** One way to define a {@link Part}. Two definitions of a part are equal if their formulas read the same. */
final class Definition {
    final Part part;
    final Expression formula;

    /** How a cause names it. */
    final String name;

    final Kind kind;

    /** The model options that may select it, such as {@code tf=raw}. */
    final List<String> options;

    /** The bits of the parts that the formula names. */
    final int uses;

    private Definition(Part part, Expression formula, String name, Kind kind, List<String> options) {
        this.part = part;
        this.formula = formula;
        this.name = name;
        this.kind = kind;
        this.options = options;
        int bits = formula.text().contains("log(") ? Part.LOG_BASE.bit() : 0;
        for (String symbol : formula.symbols()) {
            Part used = Part.of(symbol);
            bits |= used != null ? used.bit() : Evaluation.partsBehind(symbol);
        }
        this.uses = bits;
    }

    /** A definition that is named in words. */
    static Definition named(Part part, String formula, String name, String... options) {
        return new Definition(part, Expression.parse(formula), name, part.kind, List.of(options));
    }

    /** A definition that is named by its formula, and by the label unless that is empty. */
    static Definition spelled(Part part, String formula, String label, String... options) {
        return named(part, formula, label.isEmpty() ? formula : formula + " (" + label + ")", options);
    }

    static Definition constant(Part part, double value) {
        String text = BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
        return named(part, text, text, part.symbol + "=" + text);
    }

    Definition as(Kind other) {
        return new Definition(part, formula, name, other, options);
    }

    boolean isConstant() {
        return formula.symbols().isEmpty();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Definition that
                && part == that.part
                && formula.text().equals(that.formula.text());
    }

    @Override
    public int hashCode() {
        return formula.text().hashCode();
    }

    @Override
    public String toString() {
        return part.lead + name;
    }
}
