package org.jeoul.experiments.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.NoLockFactory;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.search.WeightedField;
import org.jeoul.similarity.Models;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForeignIndexTest {
    @TempDir
    Path folder;

    @Test
    void isSearchedWithItsOwnAnalyzerAndNeverChanged() throws IOException {
        write(Field.Store.YES);
        Map<String, String> before = files();
        try (SearchIndex index = SearchIndex.open(folder)) {
            assertEquals("english", index.analysis().name());
            List<Hit> hits = index.searcher(Models.parse("bm25"), WeightedField.parseList("body"))
                    .search("runs", 10);
            // The soft-deleted document counts for nothing: N = 2, n = 1 and every length is 2.
            assertEquals(List.of(new Hit(0, "a", (float) Math.log(1 + 1.5 / 1.5))), hits);
            assertEquals("Running dogs", index.document(index.doc("a")).text());
            String message = assertThrows(BadInputException.class, () -> index.searcher(Models.parse("bm25")))
                    .getMessage();
            assertTrue(message.endsWith("choose from body, id"), message);
        }
        Corpus corpus = Corpus.of(List.of(new Document("x", "y")));
        assertThrows(BadInputException.class, () -> new Indexer(folder).add(corpus));
        assertThrows(BadInputException.class, () -> new Indexer(folder).delete(List.of("a")));
        assertEquals(before, files());
    }

    @Test
    void withoutStoredTextTheAnalyzerMustBeNamed() throws IOException {
        write(Field.Store.NO);
        String message = assertThrows(BadInputException.class, () -> SearchIndex.open(folder))
                .getMessage();
        assertTrue(message.endsWith("with which analyzer"), message);
        try (SearchIndex index = SearchIndex.open(folder, Analysis.named("english"))) {
            ModelSearcher searcher = index.searcher(Models.parse("bm25"), WeightedField.parseList("body"));
            assertEquals(
                    List.of("1"),
                    searcher.search("cat", 10).stream().map(Hit::id).toList());
        }
    }

    private void write(Field.Store store) throws IOException {
        IndexWriterConfig config = new IndexWriterConfig(new EnglishAnalyzer())
                .setSoftDeletesField("gone")
                .setMergePolicy(NoMergePolicy.INSTANCE);
        try (Directory directory = FSDirectory.open(folder, NoLockFactory.INSTANCE);
                IndexWriter writer = new IndexWriter(directory, config)) {
            for (String row : List.of("a Running dogs", "b Sleeping cats", "c Running late")) {
                writer.addDocument(List.of(
                        new StringField("id", row.substring(0, 1), store),
                        new TextField("body", row.substring(2), store)));
            }
            writer.updateDocValues(new Term("id", "c"), new NumericDocValuesField("gone", 1));
        }
    }

    private Map<String, String> files() throws IOException {
        Map<String, String> files = new TreeMap<>();
        for (String name : folder.toFile().list()) {
            files.put(name, HexFormat.of().formatHex(Files.readAllBytes(folder.resolve(name))));
        }
        return files;
    }
}
