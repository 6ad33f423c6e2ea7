package org.jeoul.benchmarks.korean;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOConsumer;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.index.Indexer;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.korean.KoreanSearchAnalyzer;
import org.jeoul.similarity.Models;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * From a query's text to its hits with every default, on the index as {@code jeoul index} leaves it, beside stock Lucene
 * with Nori on one segment. Half of the queries warm both sides up, and each of the others is timed once.
 */
@Command(name = "korean-search", description = "Times default Korean search beside stock Lucene with Nori.")
public final class KoreanSearchBenchmark extends KoreanBenchmark {
    private static final int WARM_UP_ROUNDS = 5;

    @Parameters(index = "0", paramLabel = "CORPUS", description = "A corpus file or folder.")
    private Path corpus = Path.of("");

    @Parameters(index = "1", paramLabel = "QUERIES", description = "A file of queries.")
    private Path queries = Path.of("");

    @Option(
            names = "--indexes",
            required = true,
            paramLabel = "DIR",
            description = "Where both indexes are, or are made.")
    private Path folder = Path.of("");

    @Override
    public Integer call() throws IOException {
        List<String> texts = Topic.readAll(queries, ReadOptions.DEFAULT).stream()
                .map(Topic::text)
                .distinct()
                .toList();
        Side stock = Side.stock();
        if (!SearchIndex.isIndex(folder.resolve("jeoul"))) {
            new Indexer(folder.resolve("jeoul")).add(Corpus.read(corpus));
        }
        try (Directory directory = indexed(stock);
                DirectoryReader stockReader = DirectoryReader.open(directory);
                SearchIndex index = SearchIndex.open(folder.resolve("jeoul"))) {
            print(index.size() + " documents, " + index.reader().leaves().size() + " segment, heap "
                    + (Runtime.getRuntime().maxMemory() >> 20) + " MB");
            print(Race.header());
            print(new Race(megabytes(directory), megabytes(index.reader().directory()))
                    .row("index without stored text, MB"));
            time(texts, stock, new IndexSearcher(stockReader), index);
        }
        return 0;
    }

    private Directory indexed(Side stock) throws IOException {
        Directory directory = FSDirectory.open(folder.resolve("stock"));
        if (!DirectoryReader.indexExists(directory)) {
            try (IndexWriter writer = new IndexWriter(directory, stock.config(256))) {
                Corpus.read(corpus).forEach(document -> writer.addDocument(stock.document(document.contents())));
                writer.forceMerge(1);
            }
        }
        return directory;
    }

    private void time(List<String> texts, Side stock, IndexSearcher stockSearcher, SearchIndex index)
            throws IOException {
        ModelSearcher ours = index.searcher(index.analysis().defaultModel());
        KoreanSearchAnalyzer korean = (KoreanSearchAnalyzer) index.analysis().analyzer();
        IndexSearcher plain = new IndexSearcher(index.reader());
        plain.setSimilarity(Models.parse("bm25"));
        IntFunction<IOConsumer<String>> stockTop = k -> text -> stockSearcher.search(stock.query(text), k);
        IntFunction<IOConsumer<String>> ourTop =
                k -> text -> ours.forQuery(text).lucene().search(ours.query(text), k);
        IOConsumer<String> plainTop = text -> plain.search(korean.query(SearchIndex.CONTENTS, text), 10);

        int quarter = texts.size() / 4;
        List<String> warm = texts.subList(0, 2 * quarter);
        List<String> unseen = texts.subList(2 * quarter, 3 * quarter);
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            int k = round == 1 ? 1000 : 10;
            Race.of(warm, stockTop.apply(k), ourTop.apply(k));
        }
        row("top 10, unseen", unseen, stockTop.apply(10), ourTop.apply(10));
        row("top 1,000, unseen", texts.subList(3 * quarter, 4 * quarter), stockTop.apply(1000), ourTop.apply(1000));
        row("top 10, repeated", unseen, stockTop.apply(10), ourTop.apply(10));
        Race.of(warm, stockTop.apply(10), plainTop);
        row("top 10, plain searcher", unseen, stockTop.apply(10), plainTop);
    }

    private void row(String label, List<String> texts, IOConsumer<String> stock, IOConsumer<String> ours)
            throws IOException {
        print(Race.of(texts, stock, ours).times(1e3 / texts.size()).row(label + ", ms"));
    }

    private static double megabytes(Directory directory) throws IOException {
        long size = 0;
        for (String file : directory.listAll()) {
            size += file.matches(".*\\.fd[tmx]") ? 0 : directory.fileLength(file);
        }
        return size / 1e6;
    }
}
