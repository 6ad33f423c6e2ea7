package org.jeoul.experiments.matrix;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import org.apache.lucene.search.TaskExecutor;
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.IOSupplier;

/** Does work on all cores, a bounded batch at a time, and hands on the results in the order of the work. */
final class Batches<R> {
    private static final int BATCH_COST = 1 << 16;
    private static final int SLICES = 4 * Runtime.getRuntime().availableProcessors();

    private final TaskExecutor executor = new TaskExecutor(ForkJoinPool.commonPool());
    private final List<IOSupplier<R>> pending = new ArrayList<>();
    private final IOConsumer<R> consumer;
    private long cost;

    Batches(IOConsumer<R> consumer) {
        this.consumer = consumer;
    }

    /** Adds work whose result takes memory in proportion to {@code size}. */
    void add(int size, IOSupplier<R> work) throws IOException {
        pending.add(work);
        cost += size + 1L;
        if (cost >= BATCH_COST) {
            flush();
        }
    }

    void flush() throws IOException {
        List<Callable<List<R>>> slices = new ArrayList<>();
        for (int i = 0; i < SLICES; i++) {
            List<IOSupplier<R>> slice = pending.subList(pending.size() * i / SLICES, pending.size() * (i + 1) / SLICES);
            slices.add(() -> {
                List<R> results = new ArrayList<>(slice.size());
                for (IOSupplier<R> work : slice) {
                    results.add(work.get());
                }
                return results;
            });
        }
        for (List<R> results : executor.invokeAll(slices)) {
            for (R result : results) {
                consumer.accept(result);
            }
        }
        pending.clear();
        cost = 0;
    }
}
