package org.jeoul.benchmarks.topk;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.ko.KoreanAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOConsumer;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.Topic;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** An index that stock Lucene wrote with its default settings, which both sides search, and the queries for it. */
final class StockIndex {
    static final String TEXT = "text";
    static final String ID = "id";
    /** Holds the term {@code n} in one document of n, for each of {@link #FILTERS}. */
    static final String ONE_IN = "one_in";

    static final List<Integer> FILTERS = List.of(1000, 100, 10, 2);

    private static final int SAMPLED_TEXTS = 20_000;

    @Parameters(paramLabel = "COLLECTION", description = "A BEIR folder.")
    private Path collection = Path.of("");

    @Option(names = "--index", required = true, description = "A folder for the index, which later runs reuse.")
    private Path folder = Path.of("");

    @Option(names = "--queries", description = "More queries: a file or a BEIR folder. May be repeated.")
    private List<Path> moreQueries = new ArrayList<>();

    @Option(names = "--limit", description = "The most queries taken from each set (default: ${DEFAULT-VALUE}).")
    private int limit = 2000;

    @Option(names = "--english", description = "Analyse with EnglishAnalyzer, not Nori.")
    private boolean english;

    Analyzer analyzer() {
        return english ? new EnglishAnalyzer() : new KoreanAnalyzer();
    }

    /** Returns the index as indexing left it, or merged to one segment. */
    Directory open(boolean merged) throws IOException {
        return !merged
                ? open("many", writer -> add(collection, writer))
                : open("one", writer -> {
                    try (Directory many = open(false)) {
                        writer.addIndexes(many);
                    }
                    writer.forceMerge(1);
                });
    }

    /** Returns one segment of the collection's documents followed by those of another. */
    Directory openWith(Path other) throws IOException {
        return open("with-" + other.getFileName(), writer -> {
            try (Directory many = open(false)) {
                writer.addIndexes(many);
            }
            add(other, writer);
            writer.forceMerge(1);
        });
    }

    private Directory open(String name, IOConsumer<IndexWriter> build) throws IOException {
        Directory directory = FSDirectory.open(folder.resolve(name));
        if (!DirectoryReader.indexExists(directory)) {
            try (IndexWriter writer = writer(directory)) {
                build.accept(writer);
                writer.commit();
            }
        }
        return directory;
    }

    private static void add(Path documents, IndexWriter writer) throws IOException {
        Random random = new Random(1);
        Corpus.read(documents)
                .forEach(
                        source -> writer.addDocument(document(writer.getDocStats().maxDoc, source.contents(), random)));
    }

    IndexWriter writer(Directory directory) throws IOException {
        return new IndexWriter(directory, new IndexWriterConfig(analyzer()).setCommitOnClose(false));
    }

    static Document document(int id, String text, Random random) {
        Document document = new Document();
        document.add(new StringField(ID, Integer.toString(id), Field.Store.NO));
        document.add(new TextField(TEXT, text, Field.Store.NO));
        for (int oneIn : FILTERS) {
            if (random.nextInt(oneIn) == 0) {
                document.add(new StringField(ONE_IN, Integer.toString(oneIn), Field.Store.NO));
            }
        }
        return document;
    }

    /** Returns the texts of the first documents. */
    List<String> texts() throws IOException {
        List<String> texts = new ArrayList<>();
        Corpus.read(collection).forEach(source -> {
            if (texts.size() < SAMPLED_TEXTS) {
                texts.add(source.contents());
            }
        });
        return texts;
    }

    /** Returns the collection's own queries, then the further sets, then two words and one word of each of the first. */
    List<QuerySet> querySets() throws IOException {
        List<QuerySet> sets = new ArrayList<>();
        sets.add(queries(collection));
        for (Path path : moreQueries) {
            sets.add(queries(path));
        }
        sets.add(sets.getFirst().shortened("two words", 2));
        sets.add(sets.getFirst().shortened("one term", 1));
        return sets;
    }

    QuerySet queries(Path path) throws IOException {
        List<String> texts = Topic.readAll(path, ReadOptions.DEFAULT).stream()
                .map(Topic::text)
                .collect(Collectors.toCollection(ArrayList::new));
        // Neighbouring questions are often about one passage.
        Collections.shuffle(texts, new Random(1));
        try (Analyzer analyzer = analyzer()) {
            return QuerySet.of(
                    String.valueOf(path.getFileName()), texts.subList(0, Math.min(limit, texts.size())), analyzer);
        }
    }
}
