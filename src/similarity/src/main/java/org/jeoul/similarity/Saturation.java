package org.jeoul.similarity;

import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.search.Explanation;

/** The tf of the BM25 family, as a function of a count f and a length factor B. */
final class Saturation {
    /** The largest k1, k3 or delta: far beyond any use, and small enough that nothing overflows. */
    static final int MAX_PARAMETER = 1_000_000;

    enum Form {
        OKAPI("f * (k1 + 1) / (f + k1 * B)"),
        UNSCALED("f / (f + k1 * B)"),
        PLUS("f * (k1 + 1) / (f + k1 * B) + delta"),
        L("(k1 + 1) * (f / B + delta) / (k1 + f / B + delta)"),
        L_TIMES_F("f * (k1 + 1) * (f / B + delta) / (k1 + f / B + delta)");

        private final String formula;

        Form(String formula) {
            this.formula = formula;
        }
    }

    private final Form form;
    private final double k1;
    private final double delta;

    // The forms differ only in these, so that one expression serves all, and a loop over it vectorizes.
    private final double innerDelta;
    private final double outerDelta;
    private final double scale;
    private final boolean timesF;

    Saturation(Form form, double k1, double delta) {
        this.form = form;
        this.k1 = k1;
        this.delta = delta;
        this.timesF = form == Form.L_TIMES_F;
        this.innerDelta = form == Form.L || timesF ? delta : 0;
        this.outerDelta = form == Form.PLUS ? delta : 0;
        this.scale = form == Form.UNSCALED ? 1 : k1 + 1;
    }

    static double delta(Options options, double fallback) {
        return options.number("delta", fallback, MAX_PARAMETER);
    }

    double of(double f, double lengthFactor) {
        double raised = f + innerDelta * lengthFactor;
        double tf = raised / (raised + k1 * lengthFactor) * scale + outerDelta;
        return timesF ? f * tf : tf;
    }

    /** Returns the value at f = 0, which does not depend on B. */
    double atZero() {
        return form == Form.PLUS ? delta : form == Form.L && delta > 0 ? of(0, 1) : 0;
    }

    Explanation explain(Explanation f, Explanation lengthFactor) {
        List<Explanation> inputs = new ArrayList<>(List.of(f, Explanation.match(k1, "k1, saturation"), lengthFactor));
        if (form != Form.OKAPI && form != Form.UNSCALED) {
            inputs.add(Explanation.match(delta, "delta, lower bound"));
        }
        double value = Nodes.value(f) == 0 ? atZero() : of(Nodes.value(f), Nodes.value(lengthFactor));
        return Nodes.computed(value, "tf", form.formula, inputs.toArray(Explanation[]::new));
    }
}
