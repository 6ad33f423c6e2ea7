package org.jeoul.cli.manual;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Some shell commands, and what the page says that they print.
 *
 * @param shown empty if the page shows nothing, and so nothing is compared
 */
record Step(String place, String commands, List<String> shown) {
    private static final String PROMPT = "$ ";
    private static final String OMISSION = "...";
    private static final Pattern EXIT_STATUS = Pattern.compile("# exits with (\\d+)");

    /** One command: lines that go on after a backslash, a pipe or an open quote, and its here-document. */
    private static final Pattern COMMAND = Pattern.compile(
            "(?:<<'?(?<end>\\w+)'?|'[^']*+'|\"(?:\\\\.|[^\"])*+\"|\\\\.|\\|\\n| #[^\\n]*+|[^\\n])*+\\n",
            Pattern.DOTALL);

    /** Splits a {@code console} block at its prompts. */
    static List<Step> ofTranscript(Block block) {
        if (!block.text().startsWith(PROMPT)) {
            throw new AssertionError(block.place() + ": a console block starts with '" + PROMPT + "'");
        }
        List<Step> steps = new ArrayList<>();
        for (String exchange : block.text().substring(PROMPT.length()).split("(?m)^\\$ ", -1)) {
            Matcher command = COMMAND.matcher(exchange);
            int end = command.lookingAt() ? command.end() : exchange.length();
            if (command.group("end") != null) {
                String lastLine = "\n" + command.group("end") + "\n";
                end = exchange.indexOf(lastLine) + lastLine.length();
            }
            steps.add(new Step(
                    block.place(),
                    exchange.substring(0, end),
                    exchange.substring(end).strip().lines().toList()));
        }
        return steps;
    }

    /** The exit statuses of the commands that the page says will fail. */
    List<String> statedFailures() {
        return EXIT_STATUS
                .matcher(commands)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    /** Whether the output is as shown, but for the width of blanks and whatever {@code ...} stands for. */
    boolean shows(String output) {
        String pattern = shown.stream().map(Step::squeeze).map(Step::pattern).collect(Collectors.joining());
        String lines = output.strip().lines().map(line -> squeeze(line) + "\n").collect(Collectors.joining());
        return shown.isEmpty() || lines.matches(pattern);
    }

    private static String pattern(String line) {
        return line.equals(OMISSION)
                ? "(?s:.*)(?<![^\n])"
                : Stream.of(line.split(Pattern.quote(OMISSION), -1))
                        .map(Pattern::quote)
                        .collect(Collectors.joining(".*", "", "\n"));
    }

    private static String squeeze(String line) {
        return line.strip().replaceAll("[ \t]+", " ");
    }
}
