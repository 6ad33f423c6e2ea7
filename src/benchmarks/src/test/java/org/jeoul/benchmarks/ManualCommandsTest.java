package org.jeoul.benchmarks;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.ParseResult;

/** The manual's benchmarks take minutes and the reader's own collections, so their arguments are parsed but not run. */
class ManualCommandsTest {
    private static final Path ROOT = Path.of(System.getProperty("jeoul.root"));
    private static final Pattern COMMAND = Pattern.compile("(?m)^[^`\n]*\\./jeoul bench ([^#|>\n]*)");
    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|'[^']*'|\\S+");

    static List<String> commands() throws IOException {
        List<String> commands = new ArrayList<>();
        try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            Stream<Path> files = Stream.concat(Stream.of(ROOT.resolve("README.md")), docs);
            for (Path page :
                    files.filter(file -> file.toString().endsWith(".md")).toList()) {
                String joined = Files.readString(page).replace("\\\n", "");
                COMMAND.matcher(joined).results().forEach(command -> commands.add(command.group(1)));
            }
        }
        return commands;
    }

    @ParameterizedTest
    @MethodSource("commands")
    void argumentsAreAccepted(String command) {
        String[] arguments = WORD.matcher(command)
                .results()
                .map(MatchResult::group)
                .map(word -> word.replace("$URL", "http://localhost:9200").replaceAll("[\"']", ""))
                .toArray(String[]::new);
        ParseResult parsed = assertDoesNotThrow(() -> new CommandLine(Benchmarks.class)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .parseArgs(arguments));
        assertTrue(parsed.hasSubcommand() || parsed.isUsageHelpRequested());
    }
}
