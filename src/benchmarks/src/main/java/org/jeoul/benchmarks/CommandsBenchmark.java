package org.jeoul.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.lucene.util.IOUtils;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.io.OutputFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Whole commands as a user waits for them: each in a new process, from its start to its exit. */
@Command(name = "commands", description = "Times the command line beside a minimal program on stock Lucene and Nori.")
final class CommandsBenchmark implements Callable<Integer> {
    private static final int REPEATS = 3;

    @Parameters(paramLabel = "CORPUS", description = "A file, a folder of files or a BEIR folder.")
    private Path corpus = Path.of("");

    @Option(names = "--documents", required = true, description = "Cuts or repeats the corpus to this many.")
    private int documents;

    @Option(names = "--query", description = "Default: ${DEFAULT-VALUE}.")
    private String query = "청년 전세 보증금 지원";

    @Option(names = "--analyzer", description = "Jeoul's analyzer. Default: ${DEFAULT-VALUE}.")
    private String analyzer = "korean";

    @Option(names = "--no-peer", description = "Times Jeoul alone.")
    private boolean noPeer;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("jeoul-");
        try {
            Path input = resized(folder.resolve("corpus.jsonl"));
            Path ours = folder.resolve("jeoul");
            Path stock = folder.resolve("stock");
            seconds(jeoul("--version")); // builds, if need be
            System.out.printf(Locale.ROOT, "%,d documents, %,d bytes; seconds%n", documents, Files.size(input));
            System.out.printf(Locale.ROOT, "%-16s%8s%8s%n", "", "jeoul", "stock");
            report(
                    "index",
                    1,
                    jeoul("index", input, "--to", ours, "--analyzer", analyzer),
                    peer("index", stock, input));
            report("search", REPEATS, jeoul("search", ours, query), peer("search", stock, query));
            report("search --fields", 1, jeoul("search", ours, query, "--fields", "title^2,text"), List.of());
            report("analyze", 1, jeoul("analyze", query, "--index", ours), List.of());
            report("delete", 1, jeoul("delete", ours, 0), peer("delete", stock, 0));
        } finally {
            IOUtils.rm(folder);
        }
        return 0;
    }

    private Path resized(Path file) throws IOException {
        ObjectMapper json = new ObjectMapper();
        AtomicInteger written = new AtomicInteger();
        OutputFile.write(file, out -> {
            while (written.get() < documents) {
                Corpus.read(corpus).forEach(document -> {
                    if (written.get() < documents) {
                        out.write(json.writeValueAsString(record(written.getAndIncrement(), document)) + "\n");
                    }
                });
            }
        });
        return file;
    }

    private static Map<String, Object> record(int id, Document document) {
        return Map.of("_id", id, "title", document.title(), "text", document.text());
    }

    private void report(String name, int repeats, List<String> ours, List<String> peer)
            throws IOException, InterruptedException {
        String stock = noPeer || peer.isEmpty() ? "" : median(peer, repeats);
        System.out.printf(Locale.ROOT, "%-16s%8s%8s%n", name, median(ours, repeats), stock);
    }

    private static String median(List<String> command, int repeats) throws IOException, InterruptedException {
        double[] times = new double[repeats];
        for (int i = 0; i < repeats; i++) {
            times[i] = seconds(command);
        }
        Arrays.sort(times);
        return String.format(Locale.ROOT, "%.2f", times[repeats / 2]);
    }

    private static double seconds(List<String> command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process =
                new ProcessBuilder(command).redirectOutput(Redirect.DISCARD).start();
        byte[] messages = process.getErrorStream().readAllBytes();
        if (process.waitFor() != 0) {
            System.err.writeBytes(messages);
            throw new IOException("failed: " + command);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    static List<String> jeoul(Object... args) {
        return command(
                List.of(Path.of(System.getProperty("jeoul.root", "."), "jeoul").toString()), args);
    }

    private static List<String> peer(Object... args) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        return command(List.of(java, "-XX:+UseParallelGC", "-cp", classPath, StockCommand.class.getName()), args);
    }

    private static List<String> command(List<String> program, Object... args) {
        return Stream.concat(program.stream(), Stream.of(args).map(String::valueOf))
                .toList();
    }
}
