package org.jeoul.benchmarks.korean;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.lucene.util.IOConsumer;

/** The seconds that each side took for the same items. */
record Race(double stock, double ours) {
    private static final int TURNS = 50;

    /** The sides take turns, so that a drifting machine favours neither. */
    static <T> Race of(List<T> items, IOConsumer<T> stock, IOConsumer<T> ours) throws IOException {
        Race total = new Race(0, 0);
        int step = Math.ceilDiv(items.size(), TURNS);
        for (int from = 0; from < items.size(); from += step) {
            List<T> turn = items.subList(from, Math.min(items.size(), from + step));
            total = total.plus(new Race(seconds(turn, stock), seconds(turn, ours)));
        }
        return total;
    }

    private static <T> double seconds(List<T> items, IOConsumer<T> action) throws IOException {
        long start = System.nanoTime();
        for (T item : items) {
            action.accept(item);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    Race plus(Race other) {
        return new Race(stock + other.stock, ours + other.ours);
    }

    Race times(double factor) {
        return new Race(stock * factor, ours * factor);
    }

    static String header() {
        return String.format(Locale.ROOT, "%-34s %10s %10s %14s", "", "stock", "jeoul", "stock / jeoul");
    }

    String row(String label) {
        return String.format(Locale.ROOT, "%-34s %10.2f %10.2f %14.2f", label, stock, ours, stock / ours);
    }
}
