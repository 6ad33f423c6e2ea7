package org.jeoul.similarity.compare;

import static org.jeoul.similarity.compare.Definition.named;
import static org.jeoul.similarity.compare.Definition.spelled;

import java.util.ArrayList;
import java.util.List;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.compare.Cause.Kind;
import org.jspecify.annotations.Nullable;

/** Everything that a diagnosis tries: the variants that models offer, other models, and the slips that people make. */
final class Departures {
    /** How surprising a departure is. Among explanations with as many departures, the least surprising comes first. */
    static final int USUAL = 10;

    static final int UNUSUAL = 13;
    static final int RARE = 19;

    /** Added for a departure that mixes the two families. */
    static final int HYBRID = 4;

    /**
     * One step away from a formula. Its first definition names it, unless it is a change to another model.
     *
     * @param chance for a statistic that was solved for, how often that would succeed for any number
     */
    record Departure(
            List<Definition> definitions,
            int cost,
            @Nullable Model model,
            double chance) {
        Departure(List<Definition> definitions, int cost) {
            this(definitions, cost, null, 0);
        }

        Part part() {
            return definitions.get(0).part;
        }
    }

    static final List<Departure> ALL = new Departures().list();

    private final List<Departure> all = new ArrayList<>();

    private Departures() {}

    private List<Departure> list() {
        variants();
        parameters();
        statistics();
        slipsInFormulas();
        slipsInWorking();
        for (Model model : ModelFormulas.WELL_KNOWN) {
            int cost = model.toString().contains(":") ? UNUSUAL : USUAL + 1;
            all.add(new Departure(ModelFormulas.of(model).definitions(), cost, model, 0));
        }
        return List.copyOf(all);
    }

    private void variants() {
        Variants.BASES.forEach(base -> add(USUAL, base));
        add(USUAL, Variants.UNSCALED, Variants.OKAPI);
        add(USUAL, Formula.BM25.get(Part.SHOWN_TF));
        add(UNUSUAL, Variants.BM25_L);
        all.add(new Departure(List.of(Variants.BM25_PLUS, Definition.constant(Part.DELTA, 1)), UNUSUAL));
        for (List<Definition> family : List.of(Variants.TFS, Variants.IDFS)) {
            for (int i = 0; i < family.size(); i++) {
                add(i < 8 ? USUAL : UNUSUAL, family.get(i));
            }
        }
        Variants.NORMS.forEach(norm -> all.add(new Departure(ModelFormulas.normalising(norm), USUAL)));
        add(USUAL, Variants.REPEATS, named(Part.QUERY, "boost", "a repeated query token counted once"));
        add(
                UNUSUAL,
                named(Part.QUERY, "repeats", "no boosts"),
                named(Part.QUERY, "boost * repeats * idf", "the idf applied to the query too"),
                named(Part.QUERY, "boost * repeats / query_length", "the mean over the query's tokens"),
                named(Part.QUERY, "boost * repeats / sqrt(query_length)", "a normalised query without idf"),
                named(Part.ABSENT, "1", "a score for a document without any query term"),
                Variants.ABSENT_TERMS,
                Variants.PRESENT_TERMS);
        for (String k3 : List.of("1", "1.2", "1.5", "2", "7", "8", "100", "1000")) {
            add(RARE, Variants.k3(k3));
        }
    }

    private void parameters() {
        constants(Part.K1, USUAL, 1.2, 1.5, 2);
        constants(Part.B, USUAL, 0.75, 0, 1);
        constants(Part.K1, UNUSUAL, 0.9, 1);
        constants(Part.B, UNUSUAL, 0.4, 0.5);
        constants(Part.DELTA, UNUSUAL, 0.5, 1);
        constants(Part.K1, RARE, 0.75, 0.82, 1.25, 1.75, 4, 5, 10);
        constants(Part.B, RARE, 0.68);
        for (int step = 0; step <= 30; step++) {
            constants(Part.K1, RARE, step / 10.0);
            constants(Part.B, RARE, Math.min(1, step / 20.0));
        }
    }

    private void statistics() {
        add(USUAL, Variants.ROUNDED_LENGTH, Variants.TRUE_LENGTH);
        for (List<Definition> counted : List.of(Variants.WITH_FIELD, Variants.WITH_EMPTY, Variants.WITH_DELETED)) {
            all.add(new Departure(counted, USUAL));
        }
        add(
                UNUSUAL,
                named(Part.FREQUENCY, "count / length", "relative to the length")
                        .as(Kind.TF),
                named(Part.LENGTH, "distinct", "distinct terms"),
                named(Part.DOC_FREQ, "occurrences", "occurrences in all documents"),
                named(Part.MEAN_LENGTH, "mean * filled", "the total length"));
        add(
                RARE,
                named(Part.LENGTH, "mean * filled", "all documents together"),
                named(Part.LENGTH, "vocabulary", "the size of the vocabulary"),
                named(Part.FREQUENCY, "occurrences", "occurrences in all documents"));
    }

    private void slipsInFormulas() {
        formulas(Part.LENGTH_FACTOR, UNUSUAL, "1 - b + L / A", "1 - b + b * A / L", "b * L / A", "1 + b + b * L / A");
        formulas(Part.LENGTH_FACTOR, RARE, "1 - b + b * L", "1 - b * L / A", "1 + b * L / A", "(1 - b + b * L) / A");
        formulas(Part.LENGTH_FACTOR, RARE, "1 - b - b * L / A", "b + (1 - b) * L / A", "1 - b + k1 * L / A");
        formulas(Part.TF, RARE, "f * (k1 + 1) / (f + B)", "f * (k1 + 1) / ((f + k1) * B)", "f * k1 / (f + k1 * B)");
        formulas(
                Part.TF, RARE, "(f * k1 + 1) / (f + k1 * B)", "f * (k1 + 1) / (f + k1 + B)", "(k1 + 1) / (f + k1 * B)");
        formulas(Part.TF, RARE, "f * (k1 + 1) / (f + k1 * (1 - b) + b * L / A)", "f * (k1 + 1) / (k1 * B)");
        formulas(Part.TF, RARE, "log(f)", "1 + log(1 + f)", "0.4 + 0.6 * f / max_f", "log(1 + f / L)", "f / (f + 1)");
        formulas(Part.IDF, UNUSUAL, "N / n", "log(1 + N / n)", "log((1 + N) / (1 + n))", "log(n / N)");
        formulas(Part.IDF, RARE, "1 / n", "n / N", "log(N) / n", "log(N) / log(n)", "log((N - n) / n)", "N / (1 + n)");
        formulas(Part.IDF, RARE, "log((1 + N) / (1 + n) + 1)", "log((1 + N) / n) + 1", "log(1 + N / (1 + n))");
        formulas(Part.IDF, RARE, "log((N - n + 0.5) / (n + 0.5)) + 1", "log((N + 0.5) / (n + 0.5))");
        formulas(Part.IDF, RARE, "log((1 + N - n + 0.5) / (n + 0.5))", "log(1 + (N + n + 0.5) / (n + 0.5))");
        formulas(Part.PRODUCT, RARE, "tf + idf", "tf / idf");
        add(RARE, named(Part.NORM, "l2 * l2", "weights divided by the sum of their squares, without the root"));
        add(USUAL, named(Part.SHARE, "q * weight", "a negative score kept as it is"));
    }

    private void slipsInWorking() {
        rounding(Part.PRINT, USUAL, "cut(x, decimals)", "digits cut off, not rounded");
        rounding(Part.PRINT, UNUSUAL, "round(round(x, decimals + 1), decimals)", "rounded twice");
        rounding(Part.PRINT, UNUSUAL, "round(x, decimals)", "rounded to a whole number");
        rounding(Part.SHARE, UNUSUAL, "round(q * weight, decimals)", "each term's score rounded before adding");
        for (int d = 4; d >= 1; d--) {
            String places = d + (d == 1 ? " decimal" : " decimals");
            String idf = "round(idf, " + d + ")";
            rounding(Part.PRODUCT, USUAL + 2, "tf * " + idf, "the idf rounded to " + places + " first");
            rounding(
                    Part.PRODUCT,
                    UNUSUAL,
                    "round(tf, " + d + ") * " + idf,
                    "tf and idf rounded to " + places + " first");
            rounding(Part.PRODUCT, RARE, "round(tf, " + d + ") * idf", "the tf rounded to " + places + " first");
            rounding(Part.PRODUCT, RARE, "tf * cut(idf, " + d + ")", "the idf cut to " + places + " first");
            rounding(Part.MEAN_LENGTH, RARE, "round(mean, " + (d - 1) + ")", "the mean length, rounded first");
        }
        add(
                RARE,
                named(Part.PRINT, "-x", "the sign is wrong"),
                named(Part.PRINT, "x * 10", "the decimal point is one place too far right"),
                named(Part.PRINT, "x / 10", "the decimal point is one place too far left"),
                named(Part.PRINT, "x * 100", "a percentage"));
    }

    private void add(int cost, Definition... alternatives) {
        for (Definition alternative : alternatives) {
            all.add(new Departure(List.of(alternative), cost));
        }
    }

    private void constants(Part part, int cost, double... values) {
        for (double value : values) {
            add(cost, Definition.constant(part, value));
        }
    }

    private void formulas(Part part, int cost, String... formulas) {
        for (String formula : formulas) {
            add(cost, spelled(part, formula, ""));
        }
    }

    private void rounding(Part part, int cost, String formula, String name) {
        add(cost, named(part, formula, name).as(Kind.ROUNDING));
    }
}
