package org.jeoul.similarity.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jeoul.similarity.compare.Departures.Departure;

/**
 * The hypotheses nearest to a start that give one figure.
 *
 * @param found the best first; empty if none does
 * @param distance their number of departures from the start
 * @param chance the share of similar numbers, printed to as many digits, that fit as simply as the best
 * @param tried how many hypotheses were worked out
 */
record Fits(List<Hypothesis> found, int distance, double chance, int tried) {
    /** How far to either side of a figure to look for similar numbers. Some variants crowd near the true value. */
    private static final double[] NEIGHBOURHOODS = {0.5, 0.1, 0.01};

    private static final int FEWEST_NEIGHBOURS = 20;

    private record Attempt(Hypothesis hypothesis, int distance, double value) {}

    /**
     * Searches outwards, and stops at the first distance with a fit or when the steps are spent.
     *
     * @param witnesses figures that the start gives; a hypothesis that spoils them ranks after one that does not
     */
    static Fits search(Trial trial, Hypotheses hypotheses, List<Trial> witnesses, long steps) {
        Hypothesis start = hypotheses.start();
        long limit = trial.steps() + steps;
        List<Departure> solved = trial.solve(start);
        List<Attempt> attempts = new ArrayList<>();
        List<Hypothesis> found = new ArrayList<>();
        int distance = 0;
        while (found.isEmpty() && distance < Hypotheses.MAX_DEPARTURES && trial.steps() < limit) {
            for (Hypothesis hypothesis : hypotheses.at(++distance, trial.mixUps(), solved)) {
                if (trial.steps() < limit
                        && trial.concerns(hypothesis, start.departures().size())) {
                    double value = trial.value(hypothesis);
                    if (Double.isFinite(value)) {
                        attempts.add(new Attempt(hypothesis, distance, value));
                    }
                    if (trial.printed.matches(value)) {
                        found.add(hypothesis);
                    }
                }
            }
        }
        if (found.isEmpty()) {
            return new Fits(found, Integer.MAX_VALUE, 1, attempts.size());
        }
        found.sort(Comparator.comparingInt(fit -> fit.cost() + (spoils(fit, start, witnesses) ? Departures.USUAL : 0)));
        return new Fits(found, distance, chance(trial.printed, found, distance, attempts), attempts.size());
    }

    private static boolean spoils(Hypothesis fit, Hypothesis start, List<Trial> witnesses) {
        if (fit.departures().size() == start.departures().size()) {
            return false;
        }
        return !witnesses.stream().allMatch(witness -> {
            double value = witness.value(fit.formula(), witness.counts(start));
            return witness.printed.matches(value);
        });
    }

    private static double chance(PrintedNumber printed, List<Hypothesis> found, int distance, List<Attempt> attempts) {
        Hypothesis best = found.get(0);
        if (printed.isExact() || printed.value() == 0) {
            // Nothing is similar to 0 or 1, but many formulas give them: a fit counts only if it stands out.
            boolean standsOut =
                    distance == 1 && (found.size() == 1 || found.get(1).cost() > best.cost());
            return standsOut ? best.chance() : 1;
        }
        double unit = 2 * printed.tolerance();
        double chance = best.chance();
        for (double share : NEIGHBOURHOODS) {
            double reach = Math.floor(Math.abs(printed.value()) * share / unit);
            if (share != NEIGHBOURHOODS[0] && 2 * reach < FEWEST_NEIGHBOURS) {
                break;
            }
            Set<Long> taken = new HashSet<>();
            for (Attempt attempt : attempts) {
                Hypothesis rival = attempt.hypothesis;
                boolean asSimple = attempt.distance < distance || rival.cost() <= best.cost();
                long offset = Math.round((attempt.value - printed.value()) / unit);
                if (asSimple
                        && offset != 0
                        && Math.abs((double) offset) <= reach
                        && !(best.onlyRounds() && rival.onlyRounds())) {
                    taken.add(offset);
                }
            }
            chance = Math.max(chance, (taken.size() + 1) / (2 * reach + 1));
        }
        return chance;
    }
}
