package org.jeoul.experiments.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.io.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

class DamageTest {
    private static final Corpus ONE = Corpus.of(List.of(new Document("new", "word")));

    @TempDir
    Path folder;

    private void build() throws IOException {
        List<Document> documents = IntStream.range(0, 50)
                .mapToObj(i -> new Document("d" + i, "title", "w" + i + " w" + i % 7).withVector(1, i))
                .toList();
        new Indexer(folder).analysis(Analysis.named("whitespace")).add(Corpus.of(documents));
        new Indexer(folder).delete(List.of("d3"));
    }

    @Test
    void aChangedByteAnywhereIsFound() throws IOException {
        build();
        Random random = new Random(17);
        assertTrue(files().size() > 20);
        for (Path file : files()) {
            byte[] sound = Files.readAllBytes(file);
            // The header's magic number and version, the footer, and then anywhere.
            for (int at : new int[] {0, 16, sound.length - 16, sound.length - 1, random.nextInt(sound.length)}) {
                byte[] changed = sound.clone();
                changed[at] ^= (byte) (1 << random.nextInt(Byte.SIZE));
                Files.write(file, changed);
                assertDamaged(file + " at " + at);
            }
            Files.write(file, sound);
        }
        assertEquals(Optional.empty(), IndexCheck.damage(folder));
    }

    @Test
    void soIsAFileThatIsCutEmptyOrMissing() throws IOException {
        build();
        for (Path file : files()) {
            byte[] sound = Files.readAllBytes(file);
            Files.write(file, Arrays.copyOf(sound, sound.length - 1));
            assertDamaged(file + " cut");
            Files.write(file, new byte[0]);
            assertDamaged(file + " empty");
            Files.delete(file);
            assertDamaged(file + " missing");
            Files.write(file, sound);
        }
        assertEquals(Optional.empty(), IndexCheck.damage(folder));
    }

    @Test
    void theMessageNamesTheFile() throws IOException {
        build();
        Path stored = files().stream()
                .filter(file -> file.toString().endsWith(".fdt"))
                .findFirst()
                .orElseThrow();
        Files.writeString(stored, "a".repeat(100));
        assertEquals(
                Optional.of(stored.getFileName() + " has changed since it was written"), IndexCheck.damage(folder));
        Files.delete(stored);
        assertEquals(Optional.of(stored.getFileName() + " is missing"), IndexCheck.damage(folder));
    }

    @Test
    void anotherProgramsIndexIsCheckedWhileItsWriterIsOpen() throws IOException {
        try (Directory directory = FSDirectory.open(folder);
                IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig())) {
            writer.addDocument(List.of(new TextField("body", "some words", Field.Store.YES)));
            writer.commit();
            assertEquals(Optional.empty(), IndexCheck.damage(folder));
        }
        byte[] compound = Files.readAllBytes(folder.resolve("_0.cfs"));
        compound[compound.length / 2]++;
        Files.write(folder.resolve("_0.cfs"), compound);
        assertRefused("_0.cfs", () -> SearchIndex.open(folder));
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !file.endsWith(IndexWriter.WRITE_LOCK_NAME))
                    .sorted()
                    .toList();
        }
    }

    private void assertDamaged(String where) throws IOException {
        List<Path> before = files();
        assertTrue(IndexCheck.damage(folder).isPresent(), where);
        assertRefused(where, () -> SearchIndex.open(folder));
        assertRefused(where, () -> new Indexer(folder).add(ONE));
        assertRefused(where, () -> new Indexer(folder).reindex());
        assertRefused(where, () -> new Indexer(folder).delete(List.of("d1")));
        assertEquals(before, files(), where);
    }

    private static void assertRefused(String where, Executable action) {
        String message = assertThrows(BadInputException.class, action, where).getMessage();
        assertTrue(message.contains("the index is damaged"), where + ": " + message);
    }
}
