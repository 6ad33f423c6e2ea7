package org.jeoul.experiments.experiment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jeoul.experiments.io.BadInputException;

/** Deals queries at random into groups of equal size, so that each group can be tested on what the others chose. */
final class Folds {
    static final int USUAL_COUNT = 5;
    static final long SEED = 42;

    private final int count;
    private final int[] foldOf;

    Folds(int queries, int count) {
        if (queries < 2 && count > 1) {
            throw new BadInputException("cross-validation needs at least 2 judged queries, got " + queries);
        }
        this.count = Math.min(count, queries);
        this.foldOf = new int[queries];
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, queries).boxed().toList());
        Collections.shuffle(order, new Random(SEED));
        for (int i = 0; i < queries; i++) {
            foldOf[order.get(i)] = i % this.count;
        }
    }

    int count() {
        return count;
    }

    int of(int query) {
        return foldOf[query];
    }
}
