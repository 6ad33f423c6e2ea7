package org.jeoul.search.weights;

import java.util.PriorityQueue;

/** Picks the largest of some values. */
final class Largest {
    private Largest() {}

    /** Returns the indexes of the {@code k} largest values, largest first; among equals, the lower index first. */
    static int[] of(double[] values, int k) {
        checkCount(k);
        PriorityQueue<Integer> best =
                new PriorityQueue<>((a, b) -> values[a] == values[b] ? b - a : Double.compare(values[a], values[b]));
        for (int index = 0; index < values.length; index++) {
            if (best.size() < k) {
                best.add(index);
            } else if (values[index] > values[best.element()]) {
                best.remove();
                best.add(index);
            }
        }
        int[] indexes = new int[best.size()];
        for (int rank = indexes.length - 1; rank >= 0; rank--) {
            indexes[rank] = best.remove();
        }
        return indexes;
    }

    static void checkCount(int k) {
        if (k < 1) {
            throw new IllegalArgumentException("illegal k value: " + k + ", must be at least 1");
        }
    }
}
