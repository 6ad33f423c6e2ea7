package org.jeoul.benchmarks.korean;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.IOUtils;
import org.apache.lucene.util.UnicodeUtil;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.korean.KoreanBulkWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Analysis and indexing beside stock Nori, on one thread. Each of our runs starts with no word cached. */
@Command(name = "korean-speed", description = "Times Korean analysis and indexing beside stock Nori.")
public final class KoreanSpeedBenchmark extends KoreanBenchmark {
    enum Case {
        ANALYSIS,
        INDEXING
    }

    @Parameters(paramLabel = "CORPUS", description = "A corpus file or folder.")
    private Path corpus = Path.of("");

    @Option(names = "--megabytes", description = "Take only this much text (default: all).")
    private long megabytes = Integer.MAX_VALUE;

    @Option(names = "--buffer", description = "The writers' buffer in megabytes (default: ${DEFAULT-VALUE}).")
    private int buffer = 256;

    @Option(names = "--plain-writer", description = "Index our fields with IndexWriter, not KoreanBulkWriter.")
    private boolean plainWriter;

    @Option(names = "--case", split = ",", description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
    private List<Case> cases = List.of(Case.values());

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
        print(texts.size() + " documents, " + bytes / 1_000_000 + " MB");
        print(Race.header());
        analyze(Side.stock(), "사전을 읽는다");
        analyze(Side.coldJeoul(), "사전을 읽는다");
        if (cases.contains(Case.ANALYSIS)) {
            Side stock = Side.stock();
            Side ours = Side.coldJeoul();
            print(Race.of(texts, text -> analyze(stock, text), text -> analyze(ours, text))
                    .row("analysis, seconds"));
        }
        if (cases.contains(Case.INDEXING)) {
            Path folder = Files.createTempDirectory("jeoul-bench");
            try (Directory stockIndex = FSDirectory.open(folder.resolve("stock"));
                    Directory ourIndex = FSDirectory.open(folder.resolve("jeoul"))) {
                index(stockIndex, ourIndex);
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
    }

    private void raceStockWriter(Directory directory, IOConsumer<String> ours, Closeable ourWriter) throws IOException {
        Side stock = Side.stock();
        try (IndexWriter writer = new IndexWriter(directory, stock.config(buffer))) {
            Race adding = Race.of(texts, text -> writer.addDocument(stock.document(text)), ours);
            Race closing = Race.of(List.of("once"), unused -> writer.close(), unused -> ourWriter.close());
            print(adding.plus(closing).row("indexing, seconds"));
        }
    }
}
