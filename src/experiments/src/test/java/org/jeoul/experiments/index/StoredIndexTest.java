package org.jeoul.experiments.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.index.Analysis.WordList;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.search.WeightedField;
import org.jeoul.search.fusion.Fusion;
import org.jeoul.similarity.Models;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The indexes of each format that are kept in test-corpora, and what happens when an index's tokens are out of date. */
class StoredIndexTest {
    private static final Path CORPORA = Path.of(System.getProperty("jeoul.root"), "test-corpora");
    private static final Path SOURCE = CORPORA.resolve("index-format-1");

    @TempDir
    Path folder;

    private static Path kept(int format) {
        return CORPORA.resolve("index-format-" + format).resolve("index");
    }

    private Path copy(int format) throws IOException {
        Path copy = Files.createDirectory(folder.resolve("copy"));
        for (String name : kept(format).toFile().list()) {
            Files.copy(kept(format).resolve(name), copy.resolve(name));
        }
        return copy;
    }

    private Path builtToday() throws IOException {
        Path today = folder.resolve("today");
        new Indexer(today)
                .analysis(Analysis.named("korean").with(WordList.SYNONYMS, SOURCE.resolve("synonyms.txt"), null))
                .add(Corpus.read(SOURCE.resolve("corpus.jsonl")));
        new Indexer(today).delete(List.of("deleted"));
        return today;
    }

    private static List<List<Hit>> rankings(Path path) throws IOException {
        List<Topic> topics = List.of(
                new Topic("1", "전세보증금 계약"), new Topic("2", "ORA-00942 비용"), new Topic("3", "월세", new float[] {1, 0}));
        try (SearchIndex index = SearchIndex.open(path)) {
            return index.searcher(index.analysis().defaultModel(), WeightedField.parseList("title^2,text"))
                    .searchAll(topics, 10, Fusion.RRF);
        }
    }

    private static boolean isRebuilt(Path path) throws IOException {
        try (SearchIndex index = SearchIndex.open(path)) {
            return index.isRebuilt();
        }
    }

    private static List<String> found(Path path, String text) throws IOException {
        try (SearchIndex index = SearchIndex.open(path)) {
            return index.searcher(Models.parse("bm25")).search(text, 10).stream()
                    .map(Hit::id)
                    .toList();
        }
    }

    static void changeCommitData(Path path, Map<String, String> changes) throws IOException {
        try (Directory directory = FSDirectory.open(path);
                IndexWriter writer = new IndexWriter(directory, Indexer.config())) {
            Map<String, String> data =
                    new HashMap<>(SegmentInfos.readLatestCommit(directory).getUserData());
            data.putAll(changes);
            writer.setLiveCommitData(data.entrySet());
            writer.commit();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void givesTheScoresOfTheFormula(int format) throws IOException {
        try (SearchIndex index = SearchIndex.open(kept(format))) {
            assertEquals(format < IndexFormat.VERSION, index.isRebuilt());
            ModelSearcher searcher = index.searcher(Models.parse("tfidf:tf=raw,idf=plain,log=e"));
            List<String> lines = Files.readAllLines(CORPORA.resolve("index-format-2/scores.tsv"));
            for (String line : lines.subList(1, lines.size())) {
                String[] cells = line.split("\t", -1);
                Hit hit = searcher.search(cells[0], 10).stream()
                        .filter(found -> found.id().equals(cells[1]))
                        .findFirst()
                        .orElseThrow();
                assertEquals(Double.parseDouble(cells[2]), hit.score(), 1e-6, line);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void ranksAsAnIndexBuiltTodayBeforeAndAfterReindexing(int format) throws IOException {
        List<List<Hit>> expected = rankings(builtToday());
        assertEquals(expected, rankings(kept(format)));
        Path copy = copy(format);
        assertEquals(new Indexer.Changes(0, 0, 0, 3), new Indexer(copy).reindex());
        assertFalse(isRebuilt(copy));
        assertEquals(expected, rankings(copy));
    }

    @Test
    void format2KeepsMetadata() throws IOException {
        try (SearchIndex index = SearchIndex.open(kept(2))) {
            assertEquals(
                    Map.of("year", 2024, "tags", List.of("통신", "요금")),
                    index.document(index.doc("phone")).metadata());
            for (Filter filter : List.of(Filter.of("year", "2024.0"), Filter.of("tags", "통신"))) {
                List<Hit> hits =
                        index.searcher(Models.parse("bm25")).filtered(filter).search("계약", 10);
                assertEquals(List.of("phone"), hits.stream().map(Hit::id).toList());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void takesAndDeletesDocuments(int format) throws IOException {
        Path copy = copy(format);
        assertEquals(new Indexer.Changes(0, 0, 1, 2), new Indexer(copy).delete(List.of("phone")));
        Corpus more = Corpus.of(List.of(new Document("lease", "새 비용"), new Document("new", "새 계약")));
        assertEquals(new Indexer.Changes(1, 1, 0, 3), new Indexer(copy).add(more));
        try (SearchIndex index = SearchIndex.open(copy)) {
            assertFalse(index.isRebuilt());
            assertEquals(List.of("rent", "lease", "new"), List.of(index.id(0), index.id(1), index.id(2)));
            assertEquals(new Document("rent", "월세", "월세 계약의 보증금과 관리비"), index.document(0));
            assertTrue(index.hasVectors());
        }
        assertEquals(List.of("lease"), found(copy, "요금"));
    }

    @Test
    void aFailedMigrationLeavesTheOldIndex() throws IOException {
        Path copy = copy(1);
        List<List<Hit>> before = rankings(copy);
        Corpus twice = Corpus.of(List.of(new Document("a", "글"), new Document("a", "글")));
        assertThrows(BadInputException.class, () -> new Indexer(copy).add(twice));
        assertTrue(isRebuilt(copy));
        assertEquals(before, rankings(copy));
    }

    @Test
    void stopWordsOfFormat1KeepTheirMeaning() throws IOException {
        Path copy = copy(1);
        changeCommitData(copy, Map.of("jeoul.stop-words", "전세 월세 # 계약"));
        new Indexer(copy).reindex();
        assertEquals(List.of(), found(copy, "전세 월세"));
        assertEquals(3, found(copy, "계약").size());
    }

    @Test
    void anotherDictionaryIsNoticed() throws IOException {
        Path copy = copy(2);
        changeCommitData(copy, Map.of("jeoul.fingerprint", "another"));
        assertTrue(isRebuilt(copy));
        assertEquals(rankings(kept(2)), rankings(copy));
    }

    @Test
    void reindexingChangesOneListAndKeepsTheOthers() throws IOException {
        Path copy = copy(2);
        assertEquals(List.of("phone"), found(copy, "기간"));
        new Indexer(copy)
                .analysis(Analysis.named("korean").with(WordList.STOP_WORDS, "기간", "mine"))
                .reindex();
        assertEquals(List.of(), found(copy, "기간"));
        assertEquals(List.of("phone"), found(copy, "비용"));
    }

    @Test
    void aLargeRunLeavesOneSegment() throws IOException {
        List<Document> documents = IntStream.range(0, 2000)
                .mapToObj(i -> new Document("d" + i, "word ".repeat(60)))
                .toList();
        new Indexer(folder).analysis(Analysis.named("whitespace")).threads(2).add(Corpus.of(documents));
        try (SearchIndex index = SearchIndex.open(folder)) {
            assertEquals(1, index.reader().leaves().size());
            assertEquals("d1999", index.id(1999));
        }
    }
}
