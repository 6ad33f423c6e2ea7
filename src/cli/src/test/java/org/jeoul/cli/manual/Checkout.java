package org.jeoul.cli.manual;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Folders that look like a built checkout, with the real launcher on the classes under test, and a shell in them. */
final class Checkout {
    private final Path scratch;

    Checkout(Path scratch) throws IOException, InterruptedException {
        this.scratch = scratch;
        copy(Page.ROOT.resolve("src/cli/src/main/dist"), scratch.resolve("jeoul"));
        Path lib = Files.createDirectory(scratch.resolve("jeoul/lib"));
        String[] classPath = System.getProperty("java.class.path").split(File.pathSeparator, -1);
        for (int i = 0; i < classPath.length; i++) {
            Path entry = Path.of(classPath[i]).toAbsolutePath();
            if (Files.isDirectory(entry)) {
                pack(entry, lib.resolve(i + ".jar")); // the launcher's class cache takes jars only
            } else if (Files.exists(entry)) {
                Files.copy(entry, lib.resolve(i + ".jar"));
            }
        }
        // The first start makes that cache.
        assertEquals(List.of(), run(List.of(new Step("launcher", "./jeoul --version", List.of()))));
    }

    Path newFolder() throws IOException {
        return Files.createTempDirectory(scratch, "");
    }

    /** Runs the steps in one shell in a new checkout, and returns a report on each that is not as the page says. */
    List<String> run(List<Step> steps) throws IOException, InterruptedException {
        Path checkout = newFolder();
        copy(Page.ROOT.resolve("test-corpora"), checkout.resolve("test-corpora"));
        // Benchmarks take minutes, so their own module checks their arguments.
        String launcher = "#!/bin/sh\n[ \"$1\" = bench ] || exec sh " + quote(scratch.resolve("jeoul/bin/jeoul"));
        assertTrue(Files.writeString(checkout.resolve("jeoul"), launcher + " \"$@\"\n")
                .toFile()
                .setExecutable(true));

        Path logs = newFolder();
        Process shell = new ProcessBuilder(
                        "bash",
                        Files.writeString(logs.resolve("script"), script(steps, logs))
                                .toString())
                .directory(checkout.toFile())
                .redirectErrorStream(true)
                .redirectOutput(logs.resolve("shell").toFile())
                .start();
        shell.getOutputStream().close();
        if (!shell.waitFor(10, TimeUnit.MINUTES)) {
            shell.descendants().forEach(ProcessHandle::destroyForcibly);
            shell.destroyForcibly();
        }
        return reports(steps, logs);
    }

    private static String script(List<Step> steps, Path logs) {
        StringBuilder script = new StringBuilder("""
                set -uo pipefail
                trap 'echo $? >>"$log.failures"' ERR
                mvn() { [ "$*" = verify ] || { echo "only .ci/run and .ci/check-install run Maven"; return 1; }; }
                """);
        for (int i = 0; i < steps.size(); i++) {
            // The trap misses a failure on the left of &&, which the status of the whole step then shows.
            script.append("log=" + quote(logs.resolve(Integer.toString(i))) + "; : >\"$log.failures\"\n")
                    .append("{\n" + steps.get(i).commands() + "\n} >\"$log.output\" 2>&1\n")
                    .append(
                            "status=$?; [ $status = 0 ] || [ -s \"$log.failures\" ] || echo $status >\"$log.failures\"\n")
                    .append(": >\"$log.done\"\n");
        }
        return script.toString();
    }

    private static List<String> reports(List<Step> steps, Path logs) throws IOException {
        List<String> reports = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            Path log = logs.resolve(i + ".output");
            String output = Files.exists(log) ? Files.readString(log) : "";
            String heading = step.place() + ": " + step.commands().strip() + "\n";
            if (!Files.exists(logs.resolve(i + ".done"))) {
                reports.add(heading + "did not finish:\n" + output + Files.readString(logs.resolve("shell")));
                break;
            }
            List<String> failures = Files.readAllLines(logs.resolve(i + ".failures"));
            if (!failures.equals(step.statedFailures())) {
                reports.add(heading + "failed with " + failures + ", not " + step.statedFailures() + ":\n" + output);
            } else if (!step.shows(output)) {
                reports.add(heading + "prints something else:\n" + output);
            }
        }
        return reports;
    }

    /** Makes one word of the shell. */
    static String quote(Object text) {
        return "'" + text.toString().replace("'", "'\\''") + "'";
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> paths = Files.walk(from)) {
            for (Path path : paths.toList()) {
                Files.copy(path, to.resolve(from.relativize(path)));
            }
        }
    }

    private static void pack(Path classes, Path jar) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar));
                Stream<Path> paths = Files.walk(classes)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                zip.putNextEntry(new ZipEntry(classes.relativize(file).toString()));
                Files.copy(file, zip);
            }
        }
    }
}
