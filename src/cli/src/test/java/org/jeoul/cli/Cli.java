package org.jeoul.cli;

import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;

/** The outcome of one command, run inside the test's JVM. */
record Cli(int status, String out, String err) {
    static final Path CORPORA = Path.of(System.getProperty("jeoul.root"), "test-corpora");

    static Cli run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status =
                Jeoul.run(out, err, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new Cli(status, out.toString(), err.toString());
    }
}
