package org.jeoul.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jeoul.experiments.eval.EvaluationFormat;
import org.jeoul.experiments.eval.Evaluator;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.eval.Run;
import org.jeoul.experiments.eval.TrecFormat;
import org.jeoul.search.fusion.Fusion;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "eval", description = "Times eval and fuse on generated runs shaped like MS MARCO's.")
final class EvalBenchmark implements Callable<Integer> {
    private static final int HITS = 1000;
    private static final int DOCUMENTS = 8_841_823;

    @Option(names = "--lines", split = ",", description = "Sizes of the runs. Default: 700000,7000000.")
    private List<Integer> sizes = List.of(700_000, 7_000_000);

    @Override
    public Integer call() throws IOException {
        Path file = Files.createTempFile("jeoul-", ".run");
        try {
            for (int lines : sizes) {
                Judgements judgements = generate(file, lines / HITS);
                long start = System.nanoTime();
                Run run = Run.read(file);
                EvaluationFormat.TREC.write(
                        Evaluator.of("all_trec").evaluate(judgements, run), false, Writer.nullWriter());
                long evaluated = System.nanoTime();
                Run.fuse("fused", List.of(run, run), Fusion.RRF, HITS).write(Writer.nullWriter());
                System.out.printf(
                        Locale.ROOT,
                        "%,d lines, heap of %d MB: read and evaluated in %.2f s, fused with itself in %.2f s%n",
                        lines,
                        Runtime.getRuntime().maxMemory() >> 20,
                        (evaluated - start) / 1e9,
                        (System.nanoTime() - evaluated) / 1e9);
            }
        } finally {
            Files.delete(file);
        }
        return 0;
    }

    /** Writes the run, and returns judgements of which one a query is never retrieved. */
    private static Judgements generate(Path file, int queries) throws IOException {
        Random random = new Random(1);
        Map<String, Map<String, Integer>> grades = new HashMap<>();
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int q = 0; q < queries; q++) {
                String query = Integer.toString(1_000_000 + q);
                int[] docs =
                        random.ints(0, DOCUMENTS).distinct().limit(HITS + 1).toArray();
                float score = 40;
                for (int rank = 1; rank <= HITS; rank++) {
                    score -= random.nextFloat() / 30;
                    TrecFormat.writeHit(out, query, Integer.toString(docs[rank]), rank, score, "generated");
                }
                grades.put(
                        query, Map.of(Integer.toString(docs[0]), 1, Integer.toString(docs[1 + random.nextInt(50)]), 2));
            }
        }
        return Judgements.of(grades);
    }
}
