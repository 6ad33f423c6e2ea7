package org.jeoul.cli;

import org.jeoul.experiments.io.BadInputException;
import org.jeoul.korean.MinMatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How many of a query's words a hit must hold. */
final class MatchOptions {
    enum Operator {
        OR,
        AND
    }

    @Option(
            names = "--operator",
            paramLabel = "OPERATOR",
            description = "or (default): a hit holds any word of the query; and: all.")
    private @Nullable Operator operator;

    @Option(
            names = "--min-match",
            paramLabel = "N",
            description = "A hit holds this many of the words: 2, or 75%% rounded down.")
    private @Nullable String minMatch;

    MinMatch words() {
        if (minMatch != null && operator == Operator.AND) {
            throw new BadInputException("--operator and asks for every word; leave it out to use --min-match");
        }
        if (minMatch != null) {
            String text = minMatch;
            return BadInputException.onIllegalArgument(() -> MinMatch.parse(text));
        }
        return operator == Operator.AND ? MinMatch.ALL : MinMatch.ONE;
    }
}
