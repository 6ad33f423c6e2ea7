package org.jeoul.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.lucene.analysis.ko.KoreanAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.QueryBuilder;

/** The least that a command line on stock Lucene and Nori must do, with no checks, snippets or options. */
final class StockCommand {
    private StockCommand() {}

    /** {@code index DIR FILE}, {@code search DIR QUERY} or {@code delete DIR ID}. */
    public static void main(String[] args) throws IOException {
        try (Directory directory = FSDirectory.open(Path.of(args[1]))) {
            switch (args[0]) {
                case "index" -> index(directory, Path.of(args[2]));
                case "search" -> search(directory, args[2]);
                default -> delete(directory, args[2]);
            }
        }
    }

    private static void index(Directory directory, Path corpus) throws IOException {
        ObjectMapper json = new ObjectMapper();
        IndexWriterConfig config = new IndexWriterConfig(new KoreanAnalyzer()).setRAMBufferSizeMB(256);
        try (IndexWriter writer = new IndexWriter(directory, config);
                Stream<String> lines = Files.lines(corpus)) {
            lines.parallel().forEach(line -> {
                try {
                    JsonNode record = json.readTree(line);
                    String text = record.path("title").asText() + "\n"
                            + record.path("text").asText();
                    writer.addDocument(List.of(
                            new StringField("id", record.path("_id").asText(), Field.Store.YES),
                            new TextField("text", text, Field.Store.YES)));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        }
    }

    private static void search(Directory directory, String text) throws IOException {
        try (DirectoryReader reader = DirectoryReader.open(directory)) {
            Query query = new QueryBuilder(new KoreanAnalyzer()).createBooleanQuery("text", text);
            for (ScoreDoc hit : new IndexSearcher(reader).search(query, 10).scoreDocs) {
                System.out.println(hit.score + " "
                        + reader.storedFields().document(hit.doc).get("id"));
            }
        }
    }

    private static void delete(Directory directory, String id) throws IOException {
        try (IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig())) {
            writer.deleteDocuments(new Term("id", id));
        }
    }
}
