package org.jeoul.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.jeoul.cli.SearchCommandTest.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedWriter;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.GZIPOutputStream;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.index.Indexer;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.io.DraftFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command in a process of its own, which is killed or starved of memory. */
@DisabledOnOs(OS.WINDOWS)
class CrashTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aKillInTheMiddleOfIndexingLeavesTheLastCommit(boolean existing) throws Exception {
        Path index = folder.resolve("index");
        Path one = Files.writeString(folder.resolve("one.tsv"), "0\tbefore\n");
        if (existing) {
            Cli.run("index", one, "--to", index, "--analyzer", "whitespace");
        }
        Process process = Cli.process(
                        "-Xmx256m", "index", "/dev/stdin", "--to", index.toString(), "--analyzer", "whitespace")
                .start();
        try {
            BufferedWriter input = process.outputWriter(UTF_8);
            // The input never ends, so the run cannot commit; a third segment shows that it is well under way.
            for (int id = 0; id % 1000 != 0 || !Files.exists(index.resolve("_2.si")); id++) {
                input.write("{\"_id\": " + id + ", \"text\": \"after\"}\n");
            }
        } finally {
            process.destroyForcibly().waitFor();
        }
        if (existing) {
            assertEquals(new Cli(0, "the index is sound\n", ""), Cli.run("check", index));
            assertEquals(
                    "no document matches\n", Cli.run("search", index, "after").out());
        } else {
            assertFalse(SearchIndex.isIndex(index));
            assertRefused("is not an index: the run that began it has not finished", "search", index, "after");
            assertRefused("is not an index", "delete", index, "0");
        }
        Cli next = Cli.run("index", one, "--to", index, "--analyzer", existing ? "whitespace" : "english");
        assertEquals((existing ? "0 added, 1" : "1 added, 0") + " replaced, 1 in the index\n", next.out());
        try (Directory directory = FSDirectory.open(index)) {
            Set<String> needed =
                    new TreeSet<>(SegmentInfos.readLatestCommit(directory).files(true));
            needed.add(IndexWriter.WRITE_LOCK_NAME);
            assertEquals(needed, Set.of(directory.listAll()));
        }
    }

    @Test
    void draftsOfAKilledProcessAreClearedAndThoseOfALiveOneAreNot() throws Exception {
        // The index of a corpus of unknown size is a draft in the temporary folder.
        Process process = Cli.process(
                        "-Djava.io.tmpdir=" + folder, "search", "/dev/stdin", "a", "--analyzer", "whitespace")
                .start();
        Path draft;
        try {
            // More than a pipe holds, so the process has begun to read.
            process.getOutputStream().write("a line\n".repeat(100_000).getBytes(UTF_8));
            draft = folder.resolve(folder.toFile().list()[0]);
            try (DraftFolder own = DraftFolder.in(folder)) {
                DraftFolder.in(folder).close();
                assertTrue(Files.exists(draft) && Files.exists(own.path()));
            }
        } finally {
            process.destroyForcibly().waitFor();
        }
        assertTrue(Files.exists(draft));
        DraftFolder.in(folder).close();
        assertArrayEquals(new String[0], folder.toFile().list());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void batchesWithoutIdsFromStandardInputAreAllKept(boolean redirected) throws Exception {
        Path index = folder.resolve("index");
        Path batch = Files.writeString(folder.resolve("batch"), "same\nwords\n");
        for (int total : List.of(2, 4)) {
            ProcessBuilder builder =
                    Cli.process("-Xmx128m", "index", "/dev/stdin", "--to", index, "--analyzer", "whitespace");
            Process process = (redirected ? builder.redirectInput(batch.toFile()) : builder).start();
            if (!redirected) {
                try (OutputStream input = process.getOutputStream()) {
                    Files.copy(batch, input);
                }
            }
            assertEquals(
                    "2 added, 0 replaced, " + total + " in the index",
                    process.inputReader(UTF_8).readLine());
            assertEquals(0, process.waitFor());
        }
    }

    @Test
    void aLongDocumentIsSearchedInLittleMoreThanItsOwnSize() throws Exception {
        Path index = folder.resolve("index");
        String text = "전세 계약 ".repeat(500_000) + "보증금";
        new Indexer(index).add(Corpus.of(List.of(new Document("long", text))));
        Process process =
                Cli.process("-Xmx128m", "search", index, "--queries", "-").start();
        try (OutputStream input = process.getOutputStream()) {
            input.write("전세 계약 보증금".getBytes(UTF_8));
        }
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertTrue(
                out.contains("[계약] [보증금]"),
                out + new String(process.getErrorStream().readAllBytes(), UTF_8));
        assertEquals(0, process.waitFor());
    }

    @Test
    void anEndlessRecordIsRefusedUnderASmallHeap() throws Exception {
        Path file = folder.resolve("endless.jsonl.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write("{\"text\": \"".getBytes(UTF_8));
            for (int i = 0; i < 25; i++) {
                out.write("가".repeat(1_000_000).getBytes(UTF_8));
            }
        }
        Process process = Cli.process("-Xmx96m", "search", file.toString(), "a", "--analyzer", "standard")
                .start();
        assertEquals(
                "jeoul: " + file + ":1: a record is longer than the limit of 20000000 characters\n",
                new String(process.getErrorStream().readAllBytes(), UTF_8));
        assertEquals(2, process.waitFor());
    }
}
