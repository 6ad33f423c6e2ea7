package org.jeoul.engines;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Runs the commands of the manual and of the engines' own tools. */
final class Shell {
    static final Path ROOT = Path.of(System.getProperty("jeoul.root"));

    private Shell() {}

    /** Runs a script in the checkout and returns its output. Any command that fails makes it throw. */
    static String run(String script, Map<String, String> environment) throws IOException, InterruptedException {
        ProcessBuilder bash =
                new ProcessBuilder("bash", "-e").directory(ROOT.toFile()).redirectErrorStream(true);
        bash.environment().putAll(environment);
        Process process = bash.start();
        // Arguments pass through the locale's charset, which may lack Hangul; standard input does not.
        try (var in = process.outputWriter(UTF_8)) {
            in.write("{\n" + script + "\n} </dev/null\n");
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException("failed: " + script + "\n" + output);
        }
        return output;
    }
}
