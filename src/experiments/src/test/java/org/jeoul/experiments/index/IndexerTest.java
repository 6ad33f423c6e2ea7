package org.jeoul.experiments.index;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.lucene.index.CheckIndex;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.MultiBits;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.Bits;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.index.Analysis.WordList;
import org.jeoul.experiments.index.Indexer.Changes;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.similarity.Models;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IndexerTest {
    private static final Analysis WHITESPACE = Analysis.named("whitespace");

    @TempDir
    Path scratch;

    private Path folder() {
        return scratch.resolve("index");
    }

    @Test
    void addsReplacesAndDeletesById() throws IOException {
        assertEquals(new Changes(2, 0, 0, 2), add(new Document("a", "old"), new Document("b", "kept")));
        assertEquals(new Changes(1, 1, 0, 3), add(new Document("a", "new"), new Document("c", "more")));
        assertEquals(new Changes(0, 0, 1, 2), new Indexer(folder()).delete(List.of("c", "c")));
        assertEquals(List.of("b kept", "a new"), contents());
    }

    @Test
    void anIdIsFoundHoweverItsHangulIsComposed() throws IOException {
        String decomposed = Normalizer.normalize("계약서", Normalizer.Form.NFD);
        add(new Document(decomposed, "text"));
        assertEquals(List.of(decomposed + " text"), contents());
        assertEquals(1, new Indexer(folder()).delete(List.of("계약서")).deleted());
    }

    @Test
    void tiesRankInCorpusOrderWhateverTheThreadsAndMerges() throws IOException {
        List<Document> documents = numbered(0, 12_000);
        new Indexer(folder()).analysis(WHITESPACE).threads(5).add(Corpus.of(documents));
        List<String> expected =
                new ArrayList<>(documents.stream().map(Document::id).toList());
        for (Document late : numbered(12_000, 12_022)) {
            add(late);
            expected.add(late.id());
        }
        try (SearchIndex index = SearchIndex.open(folder())) {
            assertTrue(index.reader().leaves().size() < 22, "segments have merged");
            List<Hit> hits = index.searcher(Models.parse("bm25")).search("same", Integer.MAX_VALUE);
            assertEquals(expected, hits.stream().map(Hit::id).toList());
        }
    }

    @Test
    void aBadRecordAfterManyGoodOnesChangesNothing() throws IOException {
        add(new Document("0", "before"));
        List<String> files = List.of(folder().toFile().list());
        List<Document> documents = numbered(0, 20_000);
        documents.add(new Document("17", "again"));
        assertError("duplicate id \"17\"", () -> new Indexer(folder()).add(Corpus.of(documents)));
        assertEquals(List.of("0 before"), contents());
        assertEquals(Set.copyOf(files), Set.of(folder().toFile().list()));
    }

    @Test
    void aFailedFirstRunLeavesNoFolder() {
        assertError("duplicate id", () -> add(new Document("a", "x"), new Document("a", "y")));
        assertFalse(Files.exists(folder()));
    }

    @Test
    void anUnknownIdDeletesNothing() throws IOException {
        add(new Document("a", "x"));
        assertError("no document has the id \"b\"", () -> new Indexer(folder()).delete(List.of("a", "b")));
        assertEquals(List.of("a x"), contents());
    }

    @Test
    void aDiskThatFillsAtAnyPointLeavesTheLastCommit() throws IOException {
        add(new Document("0", "before"));
        int failures = 0;
        for (long room = 0; ; room += 211) {
            try (Directory disk = new FillingDirectory(FSDirectory.open(folder()), room)) {
                new Indexer(folder()).write(disk, Corpus.of(numbered(0, 20)), WHITESPACE, false);
                break;
            } catch (IOException | IllegalStateException e) {
                failures++;
                assertEquals(List.of("0 before"), contents());
            }
        }
        assertTrue(failures > 5);
        assertEquals(20, contents().size());
    }

    @Test
    void aSecondWriterIsRefusedWhileReadersGoOn() throws IOException {
        add(new Document("a", "before"));
        new Indexer(folder()).add(action -> {
            action.accept(new Document("b", "during"));
            assertError("another writer", () -> add(new Document("c", "second")));
            assertError("another writer", () -> new Indexer(folder()).delete(List.of("a")));
            try (SearchIndex index = SearchIndex.open(folder())) {
                assertEquals(1, index.size());
            }
        });
        assertEquals(List.of("a before", "b during"), contents());
    }

    @Test
    void aFolderOfOtherFilesIsLeftAlone() throws IOException {
        // Lucene would take this name for one of its own, and delete the file.
        Files.writeString(Files.createDirectory(folder()).resolve("_config.yml"), "mine");
        assertError("is not empty and not an index", () -> add(new Document("a", "x")));
        assertArrayEquals(new String[] {"_config.yml"}, folder().toFile().list());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "_notes.txt",
                "_notes.doc",
                "_draft_2.doc",
                "_notes.tmp",
                "_a.si",
                "_my_1.liv",
                "_on_Lucene10_1.doc",
                "segments_old",
                "segments.txt",
                "pending_segments_x"
            })
    void aUsersFileInsideOurIndexIsNeitherDeletedNorRead(String name) throws IOException {
        add(new Document("a", "x"), new Document("b", "y"));
        Path notes = Files.writeString(folder().resolve(name), "mine");
        new Indexer(folder()).delete(List.of("a"));
        add(new Document("c", "z"));
        assertError("duplicate id", () -> add(new Document("d", "x"), new Document("d", "y")));
        new Indexer(folder()).reindex();
        assertEquals(Optional.empty(), IndexCheck.damage(folder()));
        try (SearchIndex index = SearchIndex.open(folder())) {
            assertEquals(2, index.size());
        }
        assertEquals("mine", Files.readString(notes));
    }

    @Test
    void aFolderOfFilesNamedLikeLucenesIsLeftAlone() throws IOException {
        Files.writeString(Files.createDirectory(folder()).resolve("pending_segments_1"), "mine");
        assertError("is not empty and not an index", () -> add(new Document("a", "x")));
    }

    @Test
    void anOpenIndexLeadsToTheLatestCommitAndKeepsItsOwn() throws IOException {
        add(numbered(0, 20).toArray(Document[]::new));
        SearchIndex later;
        try (SearchIndex index = SearchIndex.open(folder())) {
            assertNull(index.openIfChanged());
            add(new Document("late", "x"));
            later = Objects.requireNonNull(index.openIfChanged());
            assertEquals(20, index.size());
            assertSame(
                    index.reader().leaves().getFirst().reader(),
                    later.reader().leaves().getFirst().reader());
            assertSame(index.analysis(), later.analysis());
        }
        try (later) {
            assertEquals(
                    "late",
                    later.searcher(Models.parse("bm25"))
                            .search("x", 1)
                            .getFirst()
                            .id());
            assertNull(later.openIfChanged());
        }
    }

    @Test
    void aNewerFormatIsRefused() throws IOException {
        add(new Document("a", "x"));
        try (Directory directory = FSDirectory.open(folder());
                IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig())) {
            writer.setLiveCommitData(Map.of("jeoul.format", "3").entrySet());
        }
        assertError("has format 3, but this Jeoul reads formats up to 2", () -> SearchIndex.open(folder()));
        assertError("has format 3", () -> add(new Document("b", "y")));
    }

    @Test
    void anIndexKeepsItsWordListsAndRefusesOthers() throws IOException {
        Analysis korean = Analysis.named("korean");
        Corpus phone = Corpus.of(List.of(new Document("a", "휴대폰을 샀다")));
        new Indexer(folder())
                .analysis(korean.with(WordList.SYNONYMS, "휴대폰, 손전화\n", "mine"))
                .add(phone);
        new Indexer(folder()).add(Corpus.of(List.of(new Document("b", "휴대폰을 잃었다"))));
        try (SearchIndex index = SearchIndex.open(folder())) {
            assertEquals(
                    2, index.searcher(Models.parse("bm25")).search("손전화", 10).size());
        }
        assertError("built with the korean analyzer, not whitespace", () -> add(new Document("c", "x")));
        Indexer other = new Indexer(folder()).analysis(korean.with(WordList.SYNONYMS, "집, 주택", "other"));
        other.add(phone);
        try (SearchIndex index = SearchIndex.open(folder())) {
            assertEquals("집, 주택", index.analysis().toMap().get("jeoul.synonyms"));
        }
        Indexer more = new Indexer(folder()).analysis(korean.with(WordList.STOP_WORDS, "집", "more"));
        assertError("built without a stop-words list", () -> more.add(phone));
    }

    @Test
    void vectorsMustAgreeInDimension() throws IOException {
        float[] wide = new float[3072];
        wide[0] = 1;
        add(new Document("a", "x").withVector(wide));
        assertError(
                "\"b\": the vector has 2 dimensions, but earlier documents' have 3072",
                () -> add(new Document("b", "y").withVector(1, 2)));
        assertError("all zeros", () -> add(new Document("b", "y").withVector(new float[3072])));
    }

    private Changes add(Document... documents) throws IOException {
        return new Indexer(folder()).analysis(WHITESPACE).add(Corpus.of(List.of(documents)));
    }

    private static List<Document> numbered(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(number -> new Document(Integer.toString(number), "same words"))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** The live documents, once CheckIndex has passed. */
    private List<String> contents() throws IOException {
        try (Directory directory = FSDirectory.open(folder());
                CheckIndex check = new CheckIndex(directory)) {
            assertTrue(check.checkIndex().clean);
        }
        List<String> contents = new ArrayList<>();
        try (SearchIndex index = SearchIndex.open(folder())) {
            Bits live = MultiBits.getLiveDocs(index.reader());
            for (int doc = 0; doc < index.reader().maxDoc(); doc++) {
                if (live == null || live.get(doc)) {
                    contents.add(index.id(doc) + " " + index.document(doc).text());
                }
            }
        }
        return contents;
    }

    private static void assertError(String expected, Executable action) {
        String message = assertThrows(BadInputException.class, action).getMessage();
        assertTrue(message.contains(expected), message);
    }
}
