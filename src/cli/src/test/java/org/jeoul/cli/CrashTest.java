package org.jeoul.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.lucene.index.CheckIndex;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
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
        Process process =
                start("-Xmx256m", "index", "/dev/stdin", "--to", index.toString(), "--analyzer", "whitespace");
        try {
            BufferedWriter input = process.outputWriter(UTF_8);
            // The input never ends, so the run cannot commit; a third segment shows that it is well under way.
            for (int id = 0; id % 1000 != 0 || !Files.exists(index.resolve("_2.si")); id++) {
                input.write("{\"_id\": " + id + ", \"text\": \"after\"}\n");
            }
        } finally {
            process.destroyForcibly().waitFor();
        }
        try (Directory directory = FSDirectory.open(index);
                CheckIndex check = new CheckIndex(directory)) {
            assertTrue(check.checkIndex().clean);
        }
        assertEquals("no document matches\n", Cli.run("search", index, "after").out());
        assertEquals(
                existing ? "0 added, 1 replaced, 1 in the index\n" : "1 added, 0 replaced, 1 in the index\n",
                Cli.run("index", one, "--to", index).out());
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
        Process process = start("-Xmx96m", "search", file.toString(), "a", "--analyzer", "standard");
        assertEquals(
                "jeoul: " + file + ":1: a record is longer than the limit of 20000000 characters\n",
                new String(process.getErrorStream().readAllBytes(), UTF_8));
        assertEquals(2, process.waitFor());
    }

    private static Process start(String heap, String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                heap,
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Jeoul.class.getName()));
        command.addAll(List.of(args));
        return new ProcessBuilder(command).start();
    }
}
