package org.jeoul.benchmarks.korean;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.IOUtils;
import org.apache.lucene.util.UnicodeUtil;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.korean.KoreanBulkWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Analysis, indexing and search beside stock Nori, on one thread. Each of our runs starts with no word cached. */
@Command(name = "korean-speed", description = "Times Korean analysis, indexing and search beside stock Nori.")
public final class KoreanSpeedBenchmark implements Callable<Integer> {
    private static final int TURNS = 50;

    enum Case {
        ANALYSIS,
        INDEXING
    }

    @Parameters(paramLabel = "CORPUS", description = "A corpus file or folder.")
    private Path corpus = Path.of("");

    @Option(names = "--queries", description = "Also time these queries, top 10, on the indexes.")
    private @Nullable Path queries;

    @Option(names = "--megabytes", description = "Take only this much text (default: all).")
    private long megabytes = Integer.MAX_VALUE;

    @Option(names = "--buffer", description = "The writers' buffer in megabytes (default: ${DEFAULT-VALUE}).")
    private int buffer = 256;

    @Option(names = "--plain-writer", description = "Index our fields with IndexWriter, not KoreanBulkWriter.")
    private boolean plainWriter;

    @Option(names = "--case", split = ",", description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
    private List<Case> cases = List.of(Case.values());

    @Spec
    private @Nullable CommandSpec spec;

    private final List<String> texts = new ArrayList<>();
    private long bytes;

    @Override
    public Integer call() throws IOException {
        Corpus.read(corpus).forEach(document -> {
            if (bytes < megabytes * 1_000_000) {
                String text = document.contents();
                texts.add(text);
                bytes += UnicodeUtil.calcUTF16toUTF8Length(text, 0, text.length());
            }
        });
        print("%d documents, %.1f MB", texts.size(), bytes / 1e6);
        print("%-24s %10s %10s %14s", "", "stock", "jeoul", "stock / jeoul");
        analyze(Side.stock(), "사전을 읽는다");
        analyze(Side.coldJeoul(), "사전을 읽는다");
        if (cases.contains(Case.ANALYSIS)) {
            Side stock = Side.stock();
            Side ours = Side.coldJeoul();
            row("analysis, seconds", race(texts, text -> analyze(stock, text), text -> analyze(ours, text)));
        }
        if (cases.contains(Case.INDEXING)) {
            Path folder = Files.createTempDirectory("jeoul-bench");
            try (Directory stockIndex = FSDirectory.open(folder.resolve("stock"));
                    Directory ourIndex = FSDirectory.open(folder.resolve("jeoul"))) {
                index(stockIndex, ourIndex);
                if (queries != null) {
                    search(stockIndex, ourIndex, Topic.readAll(queries, ReadOptions.DEFAULT));
                }
            } finally {
                IOUtils.rm(folder);
            }
        }
        return 0;
    }

    private static void analyze(Side side, String text) throws IOException {
        try (TokenStream tokens = side.analyzer().tokenStream(Side.FIELD, text)) {
            tokens.reset();
            while (tokens.incrementToken()) {}
            tokens.end();
        }
    }

    private void index(Directory stockIndex, Directory ourIndex) throws IOException {
        Side ours = Side.coldJeoul();
        if (plainWriter) {
            try (IndexWriter writer = new IndexWriter(ourIndex, ours.config(buffer))) {
                raceStockWriter(stockIndex, text -> writer.addDocument(ours.document(text)), writer);
            }
        } else {
            try (KoreanBulkWriter writer = new KoreanBulkWriter(ourIndex, ours.config(buffer))) {
                raceStockWriter(stockIndex, text -> writer.addDocument(ours.document(text)), writer);
            }
        }
        row("index, MB", new Pair(size(stockIndex) / 1e6, size(ourIndex) / 1e6));
    }

    private void raceStockWriter(Directory directory, IOConsumer<String> ours, Closeable ourWriter) throws IOException {
        Side stock = Side.stock();
        try (IndexWriter writer = new IndexWriter(directory, stock.config(buffer))) {
            Pair adding = race(texts, text -> writer.addDocument(stock.document(text)), ours);
            Pair closing = race(List.of("once"), unused -> writer.close(), unused -> ourWriter.close());
            row("indexing, seconds", new Pair(adding.stock + closing.stock, adding.ours + closing.ours));
        }
    }

    /** The first half of the queries warms both sides up. Times include the analysis of the query. */
    private void search(Directory stockIndex, Directory ourIndex, List<Topic> topics) throws IOException {
        Side stock = Side.stock();
        Side ours = Side.coldJeoul();
        try (DirectoryReader stockReader = DirectoryReader.open(stockIndex);
                DirectoryReader ourReader = DirectoryReader.open(ourIndex)) {
            IndexSearcher stockSearcher = stock.searcher(stockReader);
            IndexSearcher exact = ours.searcher(ourReader);
            IndexSearcher plain = new IndexSearcher(ourReader);
            List<Topic> warm = topics.subList(0, topics.size() / 2);
            List<Topic> timed = topics.subList(topics.size() / 2, topics.size());
            IOConsumer<Topic> stockSearch = topic -> stockSearcher.search(stock.query(topic.text()), 10);
            for (IndexSearcher searcher : List.of(exact, plain)) {
                IOConsumer<Topic> ourSearch = topic -> searcher.search(ours.query(topic.text()), 10);
                race(warm, stockSearch, ourSearch);
                Pair seconds = race(timed, stockSearch, ourSearch);
                row(
                        "query, ms, " + searcher.getClass().getSimpleName(),
                        new Pair(1e3 * seconds.stock / timed.size(), 1e3 * seconds.ours / timed.size()));
            }
        }
    }

    private record Pair(double stock, double ours) {}

    /** Seconds for each side, taken in turns so that a drifting machine favours neither. */
    private static <T> Pair race(List<T> items, IOConsumer<T> stock, IOConsumer<T> ours) throws IOException {
        double stockSeconds = 0;
        double ourSeconds = 0;
        int step = Math.ceilDiv(items.size(), TURNS);
        for (int from = 0; from < items.size(); from += step) {
            List<T> turn = items.subList(from, Math.min(items.size(), from + step));
            stockSeconds += seconds(turn, stock);
            ourSeconds += seconds(turn, ours);
        }
        return new Pair(stockSeconds, ourSeconds);
    }

    private static <T> double seconds(List<T> items, IOConsumer<T> action) throws IOException {
        long start = System.nanoTime();
        for (T item : items) {
            action.accept(item);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static long size(Directory directory) throws IOException {
        long size = 0;
        for (String file : directory.listAll()) {
            size += directory.fileLength(file);
        }
        return size;
    }

    private void row(String label, Pair pair) {
        print("%-24s %10.2f %10.2f %14.2f", label, pair.stock, pair.ours, pair.stock / pair.ours);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void print(String format, Object... values) {
        Objects.requireNonNull(spec).commandLine().getOut().println(String.format(Locale.ROOT, format, values));
    }
}
