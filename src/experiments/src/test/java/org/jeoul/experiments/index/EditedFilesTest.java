package org.jeoul.experiments.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.ReadOptions.TextUnit;
import org.jeoul.experiments.index.Indexer.Changes;
import org.jeoul.experiments.io.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file that is indexed again. */
class EditedFilesTest {
    @TempDir
    Path folder;

    @Test
    void removedLinesGoAndMovedOnesAreThereOnce() throws IOException {
        add(write("notes.txt", "one\ntwo\nthree\nfour\n"), write("notes.txt.old", "other\n"));
        assertEquals(new Changes(0, 2, 2, 3), add(write("notes.txt", "\nfour\none\n")));
        assertEquals(List.of("notes.txt.old:1 other", "notes.txt:2 four", "notes.txt:3 one"), contents());
    }

    @Test
    void soDoRecordsWithoutIdsInAnyFormat() throws IOException {
        add(write("a.jsonl", "{\"text\": \"one\"}\n{\"text\": \"two\"}\n"), write("b.csv", "text\nthree\nfour\n"));
        add(write("a.jsonl", "{\"text\": \"two\"}\n"), write("b.csv", "id,text\nown,four\n"));
        assertEquals(List.of("a.jsonl:1 two", "own four"), contents());
    }

    @Test
    void anotherUnitReplacesTheFormerOne() throws IOException {
        Path notes = write("notes.txt", "one\ntwo\n");
        add(notes);
        indexer().add(Corpus.read(List.of(notes), ReadOptions.DEFAULT.withUnit(TextUnit.FILE)));
        assertEquals(List.of("notes.txt one\ntwo"), contents());
        add(notes);
        assertEquals(List.of("notes.txt:1 one", "notes.txt:2 two"), contents());
    }

    @Test
    void anEmptiedFileLosesItsDocuments() throws IOException {
        add(write("a.txt", "one\n"), write("b.txt", "two\n"));
        assertEquals(new Changes(0, 1, 1, 1), add(write("a.txt", ""), folder.resolve("b.txt")));
    }

    @Test
    void recordsWithTheirOwnIdsAreReplacedOnlyByThose() throws IOException {
        add(write("batch.tsv", "id\ttext\na\tone\nnotes.txt:9\ttwo\n"));
        assertEquals(new Changes(1, 0, 0, 3), add(write("batch.tsv", "id\ttext\nb\tthree\n")));
        assertEquals(new Changes(1, 0, 0, 4), add(write("notes.txt", "four\n")));
    }

    @Test
    void aFailedRunKeepsTheFilesDocuments() throws IOException {
        add(write("notes.txt", "one\ntwo\n"));
        assertThrows(BadInputException.class, () -> add(write("notes.txt", "new\n"), write("bad.jsonl", "{")));
        assertEquals(List.of("notes.txt:1 one", "notes.txt:2 two"), contents());
    }

    @Test
    void reindexingKeepsTheSources() throws IOException {
        add(write("notes.txt", "one\ntwo\n"));
        indexer().reindex();
        assertEquals(new Changes(0, 1, 1, 1), add(write("notes.txt", "two\n")));
    }

    @Test
    void inFormat1TheIdsTellTheSources() throws IOException {
        List<Document> named =
                List.of("notes.txt:1", "notes.txt:7", "notes.txt:7#2", "notes.txt:a", "my-notes.txt:1").stream()
                        .map(id -> new Document(id, "old"))
                        .toList();
        indexer().add(Corpus.of(named));
        StoredIndexTest.changeCommitData(folder.resolve("index"), Map.of("jeoul.format", "1"));
        assertEquals(new Changes(0, 1, 2, 3), add(write("notes.txt", "new\n")));
        assertEquals(List.of("notes.txt:a old", "my-notes.txt:1 old", "notes.txt:1 new"), contents());
    }

    private Path write(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }

    private Indexer indexer() {
        return new Indexer(folder.resolve("index")).analysis(Analysis.named("whitespace"));
    }

    private Changes add(Path... files) throws IOException {
        return indexer().add(Corpus.read(List.of(files), ReadOptions.DEFAULT));
    }

    private List<String> contents() throws IOException {
        List<String> contents = new ArrayList<>();
        try (SearchIndex index = SearchIndex.open(folder.resolve("index"))) {
            new StoredDocuments(index.reader())
                    .forEach(document -> contents.add(document.id() + " " + document.text()));
        }
        return contents;
    }
}
