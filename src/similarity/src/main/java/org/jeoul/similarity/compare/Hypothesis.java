package org.jeoul.similarity.compare;

import static org.jeoul.similarity.compare.PrintedNumber.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.compare.Cause.Kind;
import org.jeoul.similarity.compare.Departures.Departure;
import org.jspecify.annotations.Nullable;

/**
 * A guess at how a figure was computed: the stated formula, some departures from it, and perhaps other counts.
 *
 * @param mixUp names the other counts among {@link Counts#others()}
 */
record Hypothesis(
        Formula stated,
        List<Departure> departures,
        @Nullable Cause mixUp,
        Formula formula,
        int cost) {
    private static final Set<Part> SIGNATURE = Set.of(Part.TF, Part.IDF, Part.LOG_BASE, Part.NORM);

    static Hypothesis of(Formula stated) {
        return new Hypothesis(stated, List.of(), null, stated, 0);
    }

    Hypothesis then(Departure departure) {
        List<Departure> more = new ArrayList<>(departures);
        more.add(departure);
        Formula next = formula.with(departure.definitions());
        int surprise = departure.cost() + (isHybrid(next) && !isHybrid(formula) ? Departures.HYBRID : 0);
        return new Hypothesis(stated, more, mixUp, next, cost + surprise);
    }

    /** Whether BM25's idf goes with a tf that does not saturate, or BM25's tf with a norm. */
    private static boolean isHybrid(Formula formula) {
        boolean saturates = (formula.get(Part.TF).uses & Part.K1.bit()) != 0;
        return saturates
                ? !formula.has(Variants.NO_NORM)
                : formula.get(Part.IDF).formula.text().contains("0.5");
    }

    Hypothesis then(Cause otherCounts) {
        int surprise = switch (otherCounts.kind()) {
            case OTHER_ANALYZER -> Departures.USUAL - 1;
            case OTHER_TERM -> Departures.UNUSUAL;
            default -> Departures.USUAL + 2;
        };
        return new Hypothesis(stated, departures, otherCounts, formula, cost + surprise);
    }

    Hypothesis without(Departure dropped) {
        Hypothesis rest = of(stated);
        for (Departure departure : departures) {
            rest = departure.equals(dropped) ? rest : rest.then(departure);
        }
        return mixUp == null ? rest : rest.then(mixUp);
    }

    /** Whether a later departure takes away what makes the other model what it is. */
    boolean altersOtherModel() {
        return departures.stream().skip(1).anyMatch(departure -> SIGNATURE.contains(departure.part()));
    }

    /** Returns the same formula as one departure for each part that differs from the stated one. */
    Hypothesis spelledOut(@Nullable Cause otherCounts) {
        Hypothesis parts = of(stated);
        for (Definition definition : formula.inUse()) {
            if (!stated.has(definition)) {
                parts = parts.then(new Departure(List.of(definition), Departures.USUAL));
            }
        }
        return otherCounts == null ? parts : parts.then(otherCounts);
    }

    /** Returns the model that replaces the stated one, if any. */
    @Nullable
    Model otherModel() {
        return departures.isEmpty() ? null : departures.get(0).model();
    }

    int size() {
        return departures.size() + (mixUp == null ? 0 : 1);
    }

    /** Whether the departure changes the formula in a place where no earlier one has. */
    boolean allows(Departure next) {
        if (next.model() != null) {
            return size() == 0;
        }
        for (Departure earlier : departures) {
            if (earlier.model() == null && earlier.part() == next.part()) {
                return false;
            }
        }
        return !formula.has(next.definitions().get(0));
    }

    /** Returns how often the statistics that were solved for would have been found for any number. */
    double chance() {
        return departures.stream().mapToDouble(Departure::chance).max().orElse(0);
    }

    boolean onlyRounds() {
        return mixUp == null
                && departures.stream()
                        .allMatch(departure -> departure.model() == null
                                && departure.definitions().get(0).kind == Kind.ROUNDING);
    }

    /** Names each departure, with its numbers on these counts where they are the same for all terms. */
    List<Cause> causes(Counts counts) {
        List<Cause> causes = new ArrayList<>();
        Formula before = stated;
        for (Departure departure : departures) {
            Formula after = before.with(departure.definitions());
            causes.add(
                    departure.model() != null
                            ? new Cause(Kind.OTHER_MODEL, "the formula of the model " + departure.model())
                            : describe(departure.part(), before, after, counts));
            before = after;
        }
        if (mixUp != null) {
            causes.add(mixUp);
        }
        return causes;
    }

    private static Cause describe(Part part, Formula before, Formula after, Counts counts) {
        Definition found = after.get(part);
        if (part.isStatistic()) {
            double was = new Evaluation(before, counts, 0).common(part);
            double is = new Evaluation(after, counts, 0).common(part);
            if (Double.isFinite(was) && Double.isFinite(is)) {
                String why = found.isConstant() ? "" : " (" + found.name + ")";
                return new Cause(found.kind, part.lead + format(is) + why + ", not " + format(was));
            }
        }
        return describe(before.get(part), found);
    }

    static Cause describe(Definition stated, Definition found) {
        if (stated.equals(Variants.OKAPI) && found.equals(Variants.UNSCALED)) {
            return new Cause(Kind.K1_PLUS_ONE, "the factor k1 + 1 is missing, as in Lucene's BM25");
        }
        if (stated.equals(Variants.UNSCALED) && found.equals(Variants.OKAPI)) {
            return new Cause(Kind.K1_PLUS_ONE, "a factor k1 + 1, as in the textbook's BM25 and Elasticsearch's");
        }
        boolean speaksForItself = found.part.lead.isEmpty() && found.part != Part.NORM;
        return new Cause(found.kind, speaksForItself ? found.name : found + ", not " + stated.name);
    }
}
