package org.jeoul.similarity.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.compare.Departures.Departure;

/** Tries hypotheses on one figure, and keeps count of the work. */
final class Trial {
    private static final List<Part> SOLVED_FOR = List.of(Part.DOCUMENTS, Part.DOC_FREQ, Part.LENGTH, Part.FREQUENCY);
    private static final double LARGEST_COUNT = 1e10;

    final Figure figure;
    final PrintedNumber printed;
    private final Part part;
    private final Map<Cause, Counts> others;
    private long steps;

    Trial(Figure figure) {
        this.figure = figure;
        this.printed = figure.printed();
        this.part = figure.part();
        this.others = figure.counts().others();
    }

    List<Cause> mixUps() {
        return List.copyOf(others.keySet());
    }

    long steps() {
        return steps;
    }

    /** Whether each of the departures after the first {@code skipped} bears on this figure. */
    boolean concerns(Hypothesis hypothesis, int skipped) {
        int parts = hypothesis.formula().partsBehind(part);
        List<Departure> departures = hypothesis.departures();
        for (Departure departure : departures.subList(skipped, departures.size())) {
            if (departure.model() == null && (parts & departure.part().bit()) == 0) {
                return false;
            }
        }
        return true;
    }

    Counts counts(Hypothesis hypothesis) {
        Counts counts = others.getOrDefault(hypothesis.mixUp(), figure.counts());
        Model other = hypothesis.otherModel();
        return other == null ? counts : counts.seenBy(other);
    }

    double value(Hypothesis hypothesis) {
        if (hypothesis.mixUp() != null && !others.containsKey(hypothesis.mixUp())) {
            return Double.NaN;
        }
        return value(hypothesis.formula(), counts(hypothesis));
    }

    double value(Formula formula, Counts counts) {
        Evaluation evaluation = new Evaluation(formula, counts, printed.decimals());
        double value = evaluation.printed(part);
        steps += evaluation.steps();
        return value;
    }

    boolean fits(Hypothesis hypothesis) {
        return printed.matches(value(hypothesis));
    }

    /** Drops the departures that this figure can do without. */
    Hypothesis simplify(Hypothesis fit) {
        Hypothesis simplest = withoutMisleadingModel(fit);
        for (Departure departure : simplest.departures()) {
            Hypothesis simpler = simplest.without(departure);
            simplest = fits(simpler) ? simpler : simplest;
        }
        return simplest;
    }

    /**
     * The search takes another model as a short cut to several departures. The model is a cause only if the figure is its
     * whole formula: many share an idf, and scikit-learn with another idf is no longer scikit-learn.
     */
    private Hypothesis withoutMisleadingModel(Hypothesis fit) {
        if (fit.otherModel() == null || (part.isWholeFormula() && !fit.altersOtherModel())) {
            return fit;
        }
        boolean wordsAlone = fit.mixUp() == null && counts(fit).equals(others.get(Counts.WORDS_ALONE));
        Hypothesis parts = fit.spelledOut(wordsAlone ? Counts.WORDS_ALONE : fit.mixUp());
        return fits(parts) ? parts : fit;
    }

    /** Finds each other whole number for N, n, L or f with which the formula gives the figure. */
    List<Departure> solve(Hypothesis start) {
        List<Departure> solved = new ArrayList<>();
        if (part.isStatistic()) {
            return solved;
        }
        Counts counts = counts(start);
        Formula formula = start.formula();
        boolean sumsOverDocument = formula.get(Part.NORM).uses == Part.PRODUCT.bit() && part != Part.IDF;
        for (Part statistic : SOLVED_FOR) {
            boolean ofOneTerm = statistic == Part.DOC_FREQ || statistic == Part.FREQUENCY;
            double stated = new Evaluation(formula, counts, 0).common(statistic);
            if (Double.isNaN(stated) || (ofOneTerm && sumsOverDocument)) {
                continue;
            }
            double found = bisect(formula, counts, statistic);
            double value = value(formula.with(statistic, found), counts);
            if (found != stated && printed.matches(value)) {
                double gap = Math.abs(value(formula.with(statistic, found + 1), counts) - value);
                double chance = Math.min(1, SOLVED_FOR.size() * 2 * printed.tolerance() / gap);
                boolean miscount = Math.abs(found - stated) == 1;
                // Where neighbouring counts print alike, some count fits any number, and would hide a better cause.
                if (miscount || chance <= Diagnoser.SIGNIFICANT) {
                    List<Definition> count = List.of(Definition.constant(statistic, found));
                    solved.add(
                            miscount
                                    ? new Departure(count, Departures.UNUSUAL)
                                    : new Departure(count, Departures.RARE, null, chance));
                }
            }
        }
        return solved;
    }

    /** Returns the count whose value is nearest to the figure, for a formula that is monotonic in it. */
    private double bisect(Formula formula, Counts counts, Part statistic) {
        Evaluation stated = new Evaluation(formula, counts, 0);
        double smallest = statistic == Part.DOCUMENTS ? stated.common(Part.DOC_FREQ) : 1;
        double largest = switch (statistic) {
            case DOC_FREQ -> stated.common(Part.DOCUMENTS);
            case FREQUENCY -> stated.common(Part.LENGTH);
            default -> LARGEST_COUNT;
        };
        double low = Double.isNaN(smallest) ? 1 : Math.ceil(smallest);
        double high = Double.isNaN(largest) ? LARGEST_COUNT : Math.floor(largest);
        double atLow = value(formula.with(statistic, low), counts) - printed.value();
        double atHigh = value(formula.with(statistic, high), counts) - printed.value();
        boolean rising = atLow < atHigh;
        while (high - low > 1) {
            double middle = Math.floor((low + high) / 2);
            double atMiddle = value(formula.with(statistic, middle), counts) - printed.value();
            if ((atMiddle < 0) == rising) {
                low = middle;
                atLow = atMiddle;
            } else {
                high = middle;
                atHigh = atMiddle;
            }
        }
        return Math.abs(atLow) <= Math.abs(atHigh) ? low : high;
    }
}
