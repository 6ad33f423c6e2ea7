package org.jeoul.similarity.compare;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jeoul.similarity.compare.Cause.Kind;
import org.jeoul.similarity.compare.Departures.Departure;
import org.jspecify.annotations.Nullable;

/**
 * Finds the one formula that an author used in place of the stated one. A figure of two digits fits many formulas, but
 * several figures rarely fit the same one by chance.
 */
final class Reading {
    /** A usual departure is one of some 45 that might have been taken: 5.5 bits. */
    private static final double BITS_PER_COST = 0.55;

    /** The odds, 16 to 1, by which a reading must beat the stated formula. */
    private static final double MARGIN = 4;

    /** What it costs a reading to leave a wrong figure in need of a second cause. */
    private static final double BITS_PER_LEFTOVER = 3;

    private static final int SAMPLE = 12;
    private static final long STEPS = 3_000_000;

    private Reading() {}

    /** Returns the hypothesis that gives at least two different wrong figures and pays for its departures, if any. */
    static @Nullable Hypothesis find(Hypotheses hypotheses, List<Trial> right, List<Trial> wrong) {
        List<Trial> suspects = sample(wrong);
        if (suspects.size() < 2) {
            return null;
        }
        List<Trial> witnesses = sample(right);
        List<Cause> analyzers = suspects.get(0).mixUps().stream()
                .filter(mixUp -> mixUp.kind() == Kind.OTHER_ANALYZER)
                .toList();
        List<Departure> solved = new ArrayList<>();
        suspects.forEach(suspect -> solved.addAll(suspect.solve(hypotheses.start())));
        double atStake = bits(suspects, null) + bits(witnesses, null);
        double best = bits(witnesses, null) + MARGIN;
        Hypothesis reading = null;
        for (int distance = 1; distance <= Hypotheses.MAX_DEPARTURES; distance++) {
            if (atStake - distance * Departures.USUAL * BITS_PER_COST <= best) {
                break;
            }
            for (Hypothesis hypothesis : hypotheses.at(distance, analyzers, solved)) {
                if (suspects.stream().mapToLong(Trial::steps).sum() > STEPS) {
                    return reading;
                }
                List<Trial> given = new ArrayList<>(suspects);
                given.removeIf(suspect -> !suspect.fits(hypothesis));
                if (given.size() >= 2) {
                    double worth = bits(given, null)
                            + bits(witnesses, hypothesis)
                            - hypothesis.cost() * BITS_PER_COST
                            - (suspects.size() - given.size()) * BITS_PER_LEFTOVER;
                    if (worth > best) {
                        best = worth;
                        reading = hypothesis;
                    }
                }
            }
        }
        return reading;
    }

    /** Returns a few figures that differ: one that is printed again is no more evidence. */
    static List<Trial> sample(List<Trial> trials) {
        Set<String> seen = new HashSet<>();
        return trials.stream()
                .filter(trial -> seen.add(trial.figure.symbol() + ' ' + trial.printed.value()))
                .limit(SAMPLE)
                .toList();
    }

    private static double bits(List<Trial> trials, @Nullable Hypothesis onlyIfGivenBy) {
        return trials.stream()
                .filter(trial -> onlyIfGivenBy == null || trial.fits(onlyIfGivenBy))
                .mapToDouble(trial -> trial.printed.bits())
                .sum();
    }
}
