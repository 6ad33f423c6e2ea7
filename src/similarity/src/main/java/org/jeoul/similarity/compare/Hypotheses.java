package org.jeoul.similarity.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jeoul.similarity.compare.Departures.Departure;

/** The distinct formulas that lie one, two and three departures beyond a start, the least surprising first. */
final class Hypotheses {
    static final int MAX_DEPARTURES = 3;

    /** Three departures may include one that is unusual, but none that is rare. */
    private static final int MAX_COST_OF_THREE = 2 * Departures.USUAL + Departures.UNUSUAL + 1;

    private static final Comparator<Hypothesis> BY_COST = Comparator.comparingInt(Hypothesis::cost);

    private final Hypothesis start;
    private final List<List<Hypothesis>> layers = new ArrayList<>();
    private final Set<List<Definition>> seen = new HashSet<>();

    Hypotheses(Hypothesis start) {
        this.start = start;
        layers.add(List.of(start));
        seen.add(identity(start.formula()));
    }

    Hypothesis start() {
        return start;
    }

    /** Returns the formulas at this distance, and the nearer ones on other counts, in order of cost. */
    List<Hypothesis> at(int distance, List<Cause> mixUps, List<Departure> solved) {
        List<Hypothesis> all = new ArrayList<>(layer(distance));
        if (distance == 1) {
            solved.forEach(departure -> all.add(start.then(departure)));
        }
        if (start.mixUp() == null) {
            for (Hypothesis nearer : layer(distance - 1)) {
                // With so many ways to mix up counts, only the commonest departures go with one.
                if (nearer.cost() - start.cost() <= Math.min(distance * Departures.USUAL, 2 * Departures.USUAL)) {
                    mixUps.forEach(mixUp -> all.add(nearer.then(mixUp)));
                }
            }
        }
        all.sort(BY_COST);
        return all;
    }

    private List<Hypothesis> layer(int distance) {
        while (layers.size() <= distance) {
            int limit = layers.size() < MAX_DEPARTURES ? Integer.MAX_VALUE : start.cost() + MAX_COST_OF_THREE;
            List<Hypothesis> next = new ArrayList<>();
            for (Hypothesis nearer : layers.get(layers.size() - 1)) {
                for (Departure departure : Departures.ALL) {
                    if (nearer.cost() + departure.cost() <= limit && nearer.allows(departure)) {
                        next.add(nearer.then(departure));
                    }
                }
            }
            next.sort(BY_COST);
            next.removeIf(hypothesis -> !seen.add(identity(hypothesis.formula())));
            layers.add(next);
        }
        return layers.get(distance);
    }

    private static List<Definition> identity(Formula formula) {
        List<Definition> identity = formula.inUse();
        identity.add(formula.get(Part.SHOWN_TF));
        return identity;
    }
}
