package org.jeoul.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs what the README shows. */
class ReadmeTest {
    private static final Path ROOT = Path.of(System.getProperty("jeoul.root"));

    private static List<String> all(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static String readme() throws IOException {
        return Files.readString(ROOT.resolve("README.md"));
    }

    static List<String> commands() throws IOException {
        return all("(?m)^\\./jeoul ([^#\n]*)", readme());
    }

    @ParameterizedTest
    @MethodSource("commands")
    void commandSucceeds(String command) {
        Cli run = Cli.run(all("(\"[^\"]*\"|\\S+)", command).stream()
                .map(word -> word.startsWith("test-corpora") ? ROOT.resolve(word) : word.replace("\"", ""))
                .toArray());
        assertEquals(0, run.status(), run.err());
        assertFalse(run.out().isBlank());
    }

    @Test
    void javaExamplesPrintWhatTheySay(@TempDir Path folder) throws Exception {
        List<String> blocks = all("(?s)```java\n(.*?)```", readme());
        assertEquals(2, blocks.size());
        // The drop-in line runs inside the whole program, on its reader.
        String opening = "DirectoryReader reader = DirectoryReader.open(writer);";
        assertTrue(blocks.get(1).contains(opening));
        String program = "import org.jeoul.similarity.Models;\n"
                + blocks.get(1).replace(opening, opening + "{" + blocks.get(0) + "}");
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dstdout.encoding=UTF-8",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Files.writeString(folder.resolve("Example.java"), program)
                                .toString())
                .redirectError(folder.resolve("errors").toFile())
                .start();
        String printed = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, java.waitFor(), Files.readString(folder.resolve("errors")));
        assertEquals(all("println.*// (.*)", program), printed.lines().toList());
    }

    @Test
    void linksLeadToFiles() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            for (Path page :
                    Stream.concat(Stream.of(ROOT.resolve("README.md")), docs).toList()) {
                if (page.toString().endsWith(".md")) {
                    for (String link : all("\\]\\((?!https?:)([^)#]+)", Files.readString(page))) {
                        assertTrue(Files.exists(page.resolveSibling(link)), page + " links to " + link);
                    }
                }
            }
        }
    }
}
