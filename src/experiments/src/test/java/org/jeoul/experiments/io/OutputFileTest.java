package org.jeoul.experiments.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailureLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("run.txt"), "old");
        assertThrows(
                IOException.class,
                () -> OutputFile.write(file, out -> {
                    out.write("new".repeat(100_000));
                    throw new IOException("No space left on device");
                }));
        assertEquals("old", Files.readString(file));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(file), files.toList());
        }
    }

    @Test
    void makesFoldersAndGzipsByName() throws IOException {
        Path file = folder.resolve("new/run.txt.gz");
        OutputFile.write(file, out -> out.write("저울"));
        assertEquals(0x1f, Files.readAllBytes(file)[0]);
        assertEquals("저울", TextFile.readString(file, null));
    }
}
