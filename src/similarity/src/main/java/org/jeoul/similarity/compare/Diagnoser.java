package org.jeoul.similarity.compare;

import static org.jeoul.similarity.compare.PrintedNumber.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.compare.Cause.Kind;
import org.jeoul.similarity.compare.Diagnosis.Verdict;
import org.jspecify.annotations.Nullable;

/** Weighs the fits of some figures against chance and against each other, and words the findings. */
final class Diagnoser {
    /** A fit is a cause if no more than this share of similar numbers would have fitted as simply. */
    static final double SIGNIFICANT = 0.1;

    /** Beyond this share a fit says nothing. */
    private static final double WORTHLESS = 0.5;

    /** A few seconds of work, shared by the wrong figures. */
    private static final long STEPS = 4_000_000;

    private static final long FEWEST_STEPS = 5_000;

    private final @Nullable Model model;
    private final Hypotheses stated;
    private final List<Trial> trials;
    private final List<Trial> wrong;
    private final Map<Figure, String> impossibleRows;
    private final @Nullable Hypotheses reading;

    /** The figures that the reading gives or, without one, the right ones. */
    private final List<Trial> agreeing;

    /** How many different figures neither the stated formula nor the reading gives. */
    private final int loners;

    Diagnoser(Formula formula, @Nullable Model model, List<Figure> figures) {
        this.model = model;
        this.stated = new Hypotheses(Hypothesis.of(formula));
        this.trials = figures.stream().map(Trial::new).toList();
        this.wrong = where(trials, trial -> !trial.figure.isRight());
        this.impossibleRows = PrintedRows.impossible(formula, figures);
        List<Trial> right = where(trials, trial -> trial.figure.isRight());
        Hypothesis shared = Reading.find(stated, right, where(wrong, this::isReproduced));
        this.reading = shared == null ? null : new Hypotheses(shared);
        this.agreeing = shared == null ? right : where(trials, trial -> trial.fits(shared));
        this.loners = Reading.sample(where(wrong, trial -> shared == null || !trial.fits(shared)))
                .size();
    }

    private static List<Trial> where(List<Trial> trials, Predicate<Trial> test) {
        return trials.stream().filter(test).toList();
    }

    List<Diagnosis> diagnose() {
        return trials.stream().map(this::diagnose).toList();
    }

    /** Variants mean something only if our own arithmetic gives the scorer's value for the stated formula. */
    private boolean isReproduced(Trial trial) {
        double actual = trial.figure.actual();
        return Math.abs(trial.value(stated.start()) - actual) <= 1e-5 * Math.abs(actual) + 1e-7;
    }

    private Diagnosis diagnose(Trial trial) {
        if (trial.figure.isRight()) {
            return new Diagnosis(trial.figure, Verdict.RIGHT, List.of(), List.of(), List.of());
        }
        if (!isReproduced(trial)) {
            return unexplained(trial, "No variants were tried: the counts at hand do not give even the true value.");
        }
        if (reading != null && trial.fits(reading.start())) {
            Hypothesis fit = trial.simplify(reading.start());
            return new Diagnosis(
                    trial.figure, Verdict.EXPLAINED, causes(trial, fit), List.of(), List.of(working(trial, fit)));
        }
        long steps = Math.max(FEWEST_STEPS, STEPS / wrong.size());
        List<Trial> witnesses = Reading.sample(agreeing);
        Fits fits = Fits.search(trial, stated, reading == null ? witnesses : List.of(), steps);
        if (reading != null) {
            Fits beyondReading = Fits.search(trial, reading, witnesses, steps);
            fits = beyondReading.distance() <= fits.distance() ? beyondReading : fits;
        }
        return judge(trial, fits);
    }

    private Diagnosis judge(Trial trial, Fits fits) {
        // Among several wrong figures one is the likelier to fit by chance, and an impossible row wants one cause.
        double chance = fits.chance() * loners * (impossibleRows.containsKey(trial.figure) && loners > 1 ? 5 : 1);
        if (chance > SIGNIFICANT && trial.printed.isTypoOf(trial.figure.actual())) {
            Cause typo = new Cause(Kind.TYPO, "a digit miscopied from the true value");
            return new Diagnosis(trial.figure, Verdict.EXPLAINED, List.of(typo), List.of(), List.of());
        }
        if (fits.found().isEmpty()) {
            return unexplained(
                    trial, String.format(Locale.ROOT, "No known formula gives it, of %,d tried.", fits.tried()));
        }
        if (chance > WORTHLESS && loners > 1 && !trial.printed.isExact()) {
            return unexplained(
                    trial,
                    "No known formula gives it with the other figures. Alone, so few digits fit some by chance.");
        }
        Hypothesis best = trial.simplify(fits.found().get(0));
        List<String> remarks = new ArrayList<>(List.of(working(trial, best)));
        if (chance > SIGNIFICANT) {
            remarks.add(doubt(trial.printed, fits.chance()));
        }
        List<Cause> causes = causes(trial, best);
        List<List<Cause>> rivals = fits.found().stream()
                .filter(rival -> chance > SIGNIFICANT
                        || isSeriousRival(rival, fits.found().get(0)))
                .map(rival -> causes(trial, trial.simplify(rival)))
                .filter(rival -> !rival.equals(causes))
                .distinct()
                .toList();
        return new Diagnosis(
                trial.figure, chance > SIGNIFICANT ? Verdict.UNCERTAIN : Verdict.EXPLAINED, causes, rivals, remarks);
    }

    /** Another model that merely includes the best fit's departure is no rival, nor is a far-fetched slip. */
    private static boolean isSeriousRival(Hypothesis rival, Hypothesis best) {
        return rival.cost() <= best.cost() + Departures.UNUSUAL - Departures.USUAL
                && (rival.otherModel() == null || best.otherModel() != null)
                && !(rival.onlyRounds() && best.onlyRounds());
    }

    private static String doubt(PrintedNumber printed, double chance) {
        if (printed.isExact() || printed.value() == 0) {
            return "This may be chance: many formulas give " + printed + ".";
        }
        String share = chance > WORTHLESS ? "most" : "about 1 in " + Math.round(1 / chance) + " of the";
        return "This may be chance: " + share + " numbers with so few digits fit something as simple.";
    }

    private Diagnosis unexplained(Trial trial, String finding) {
        String row = impossibleRows.get(trial.figure);
        List<String> remarks = row == null ? List.of(finding) : List.of(row, finding);
        return new Diagnosis(trial.figure, Verdict.UNEXPLAINED, List.of(), List.of(), remarks);
    }

    private static List<Cause> causes(Trial trial, Hypothesis fit) {
        return fit.causes(trial.counts(fit));
    }

    /** Shows what the fit gives, with its factors if there are just two, and the model that computes it. */
    private String working(Trial trial, Hypothesis fit) {
        double value = trial.value(fit);
        Evaluation evaluation = new Evaluation(fit.formula(), trial.counts(fit), trial.printed.decimals());
        double tf = evaluation.common(Part.TF);
        double idf = evaluation.common(Part.IDF);
        Part part = trial.figure.part();
        boolean product = part.isWholeFormula() && Math.abs(tf * idf - value) < 1e-12;
        String factors = product ? "tf * idf = " + format(tf) + " * " + format(idf) + " = " : "";
        Predicate<Model> gives = candidate -> trial.printed.matches(
                trial.value(ModelFormulas.of(candidate), trial.counts(fit).seenBy(candidate)));
        boolean named = fit.departures().size() == (fit.otherModel() == null ? 0 : 1);
        Model computing = named ? null : ModelFormulas.find(model, fit.formula(), part, gives);
        return "That gives " + factors + trial.printed.formatLike(value)
                + (computing == null ? "." : ", as the model " + computing + " does.");
    }
}
