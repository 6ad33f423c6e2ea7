package org.jeoul.benchmarks.korean;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A benchmark that prints lines. */
abstract class KoreanBenchmark implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    final void print(String line) {
        Objects.requireNonNull(spec).commandLine().getOut().println(line);
    }
}
