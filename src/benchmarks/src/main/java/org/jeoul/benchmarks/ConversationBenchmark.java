package org.jeoul.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.index.Hit;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * What a program pays for searching through {@code search --queries -}. A line's time runs from writing it to reading
 * its JSON, with texts and snippets. The Java call beside it finds ids and scores alone.
 */
@Command(name = "lines", description = "Times a line of standard input beside the Java call, and watches memory.")
final class ConversationBenchmark implements Callable<Integer> {
    private static final int HITS = 10;
    private static final int MEMORY_READINGS = 10;
    private static final ObjectMapper JSON = new ObjectMapper();

    @Parameters(index = "0", paramLabel = "INDEX", description = "An index that jeoul index wrote.")
    private Path folder = Path.of("");

    @Parameters(index = "1", paramLabel = "QUERIES", description = "A file of queries or a BEIR folder.")
    private Path queries = Path.of("");

    @Option(names = "--passes", description = "Timed passes over the queries. Default: ${DEFAULT-VALUE}.")
    private int passes = 3;

    @Option(names = "--lines", description = "Further lines to watch memory over. Default: ${DEFAULT-VALUE}.")
    private int lines = 100_000;

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<String> texts = Topic.readAll(queries, ReadOptions.DEFAULT).stream()
                .map(Topic::text)
                .toList();
        Process process = new ProcessBuilder(
                        CommandsBenchmark.jeoul("search", folder, "--queries", "-", "-k", HITS, "--format", "json"))
                .redirectError(Redirect.INHERIT)
                .start();
        try (SearchIndex index = SearchIndex.open(folder)) {
            ModelSearcher searcher = index.searcher(index.analysis().defaultModel());
            searcher.search(texts.getFirst(), HITS);
            ask(process, texts.getFirst()); // waits for the process to start
            System.out.printf(Locale.ROOT, "%,d documents, %,d queries; milliseconds%n", index.size(), texts.size());
            for (int pass = 1; pass <= passes; pass++) {
                time(pass, process, searcher, texts);
            }
            watchMemory(process, texts);
        } finally {
            process.getOutputStream().close();
        }
        return process.waitFor();
    }

    private static void time(int pass, Process process, ModelSearcher searcher, List<String> texts) throws IOException {
        double[] call = new double[texts.size()];
        double[] line = new double[texts.size()];
        for (int i = 0; i < texts.size(); i++) {
            long start = System.nanoTime();
            List<Hit> hits = searcher.search(texts.get(i), HITS);
            long between = System.nanoTime();
            String answer = ask(process, texts.get(i));
            line[i] = (System.nanoTime() - between) / 1e6;
            call[i] = (between - start) / 1e6;
            List<String> ids = new ArrayList<>();
            JSON.readTree(answer)
                    .path("hits")
                    .forEach(hit -> ids.add(hit.get("id").asText()));
            if (!ids.equals(hits.stream().map(Hit::id).toList())) {
                throw new IllegalStateException("the two sides differ on " + texts.get(i));
            }
        }
        System.out.printf(Locale.ROOT, "pass %d  Java call: %s   line: %s%n", pass, summary(call), summary(line));
    }

    private static String summary(double[] times) {
        Arrays.sort(times);
        return String.format(
                Locale.ROOT,
                "mean %.2f, median %.2f, 99th percentile %.2f",
                Arrays.stream(times).average().orElseThrow(),
                times[times.length / 2],
                times[times.length * 99 / 100]);
    }

    /** Each line is new, being the words of two queries shuffled, so that anything kept by query would show. */
    private void watchMemory(Process process, List<String> texts) throws IOException {
        Random random = new Random(0);
        for (int line = 1; line <= lines; line++) {
            String two = texts.get(random.nextInt(texts.size())) + " " + texts.get(random.nextInt(texts.size()));
            List<String> words = Arrays.asList(two.split(" ", -1));
            Collections.shuffle(words, random);
            ask(process, String.join(" ", words.subList(0, words.size() / 2)));
            if (line % Math.max(1, lines / MEMORY_READINGS) == 0) {
                System.out.printf(
                        Locale.ROOT,
                        "after %,7d lines: %.1f MiB of live objects, %.0f MiB resident%n",
                        line,
                        lastNumber(jcmd(), process.pid(), "GC.class_histogram") / 0x1p20,
                        lastNumber("ps", "-o", "rss=", "-p", process.pid()) / 0x1p10);
            }
        }
    }

    private static String ask(Process process, String text) throws IOException {
        Writer questions = process.outputWriter(UTF_8);
        questions.write(JSON.writeValueAsString(Map.of("text", text)) + "\n");
        questions.flush();
        return Objects.requireNonNull(process.inputReader(UTF_8).readLine(), "the process has ended");
    }

    private static Path jcmd() {
        return Path.of(System.getProperty("java.home"), "bin", "jcmd");
    }

    private static long lastNumber(Object... command) throws IOException {
        Process tool =
                new ProcessBuilder(Arrays.stream(command).map(String::valueOf).toList()).start();
        String output = new String(tool.getInputStream().readAllBytes(), UTF_8).strip();
        return Long.parseLong(output.substring(output.lastIndexOf(' ') + 1));
    }
}
