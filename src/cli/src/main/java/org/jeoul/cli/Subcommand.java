package org.jeoul.cli;

import java.io.PrintWriter;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command, which returns its exit status. */
abstract class Subcommand implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec injectedSpec;

    /** For results. */
    final PrintWriter out() {
        return new PrintWriter(new EscapingWriter(colourOut()));
    }

    /** For a {@link Table} that has colours of its own. It has already cleared its cells of control characters. */
    final PrintWriter colourOut() {
        return Objects.requireNonNull(injectedSpec).commandLine().getOut();
    }

    /** For notes about them. */
    final PrintWriter err() {
        return Objects.requireNonNull(injectedSpec).commandLine().getErr();
    }
}
