package org.jeoul.benchmarks;

import org.jeoul.benchmarks.engine.OpenSearchBenchmark;
import org.jeoul.benchmarks.korean.KoreanNounsBenchmark;
import org.jeoul.benchmarks.korean.KoreanRankingBenchmark;
import org.jeoul.benchmarks.korean.KoreanSearchBenchmark;
import org.jeoul.benchmarks.korean.KoreanSpeedBenchmark;
import org.jeoul.benchmarks.topk.SimilarityBenchmark;
import org.jeoul.benchmarks.topk.TopKBenchmark;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Entry point of {@code ./jeoul bench}. Each benchmark times Jeoul and its peer side by side, in one run. */
@Command(
        name = "jeoul bench",
        description = "Measures Jeoul beside its peers.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        subcommands = {
            CommandLine.HelpCommand.class,
            CommandsBenchmark.class,
            ConversationBenchmark.class,
            EvalBenchmark.class,
            GridBenchmark.class,
            SimilarityBenchmark.class,
            SklearnBenchmark.class,
            TopKBenchmark.class,
            OpenSearchBenchmark.class,
            KoreanNounsBenchmark.class,
            KoreanRankingBenchmark.class,
            KoreanSearchBenchmark.class,
            KoreanSpeedBenchmark.class,
        })
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmarks())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }
}
