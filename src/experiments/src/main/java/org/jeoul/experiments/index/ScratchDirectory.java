package org.jeoul.experiments.index;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.FilterDirectory;
import org.apache.lucene.util.IOUtils;

/** A temporary folder for an index, removed when it is closed or the process ends. */
public final class ScratchDirectory extends FilterDirectory {
    private static final long MOST_CHARACTERS_IN_MEMORY = 2_000_000;

    private final Path folder;
    private final Thread atExit = new Thread(this::remove);

    private ScratchDirectory(Path folder) throws IOException {
        super(FSDirectory.open(folder));
        this.folder = folder;
        Runtime.getRuntime().addShutdownHook(atExit);
    }

    /** A place for the index of so many characters; -1 stands for an unknown number. */
    public static Directory forLength(long characters) throws IOException {
        return characters >= 0 && characters <= MOST_CHARACTERS_IN_MEMORY
                ? new ByteBuffersDirectory()
                : new ScratchDirectory(Files.createTempDirectory("jeoul-"));
    }

    @Override
    public void sync(Collection<String> names) {
        // Nothing here needs to outlast a crash.
    }

    @Override
    public void syncMetaData() {}

    @Override
    public void close() throws IOException {
        super.close();
        Runtime.getRuntime().removeShutdownHook(atExit);
        remove();
    }

    private void remove() {
        try {
            IOUtils.rm(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
