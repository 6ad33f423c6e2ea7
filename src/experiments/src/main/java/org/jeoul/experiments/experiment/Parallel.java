package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.apache.lucene.search.TaskExecutor;
import org.apache.lucene.util.IOFunction;

/** Spreads numbered tasks over all cores. */
final class Parallel {
    private Parallel() {}

    /** Returns the results in the order of the numbers, {@code to} excluded. */
    static <T> List<T> map(int from, int to, IOFunction<Integer, T> task) throws IOException {
        return new TaskExecutor(ForkJoinPool.commonPool())
                .invokeAll(IntStream.range(from, to)
                        .<Callable<T>>mapToObj(number -> () -> task.apply(number))
                        .toList());
    }
}
