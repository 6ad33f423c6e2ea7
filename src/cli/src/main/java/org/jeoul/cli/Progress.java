package org.jeoul.cli;

import java.util.Locale;
import java.util.function.LongConsumer;

/** A count of indexed documents that rewrites itself on standard error, if that is a terminal. */
final class Progress implements LongConsumer, AutoCloseable {
    private static final long INTERVAL_NANOS = 200_000_000;

    private final long start = System.nanoTime();
    private long lastShown = start;
    private int width;

    @Override
    public synchronized void accept(long documents) {
        long now = System.nanoTime();
        if (Terminal.isError() && now - lastShown >= INTERVAL_NANOS) {
            String line = String.format(
                    Locale.ROOT,
                    "indexing: %,d documents, %,.0f a second ",
                    documents,
                    documents * 1e9 / (now - start));
            System.err.print("\r" + line);
            width = Math.max(width, line.length());
            lastShown = now;
        }
    }

    @Override
    public synchronized void close() {
        if (width > 0) {
            System.err.print("\r" + " ".repeat(width) + "\r");
        }
    }
}
