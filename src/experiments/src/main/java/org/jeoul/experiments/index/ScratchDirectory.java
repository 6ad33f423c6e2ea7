package org.jeoul.experiments.index;

import java.io.IOException;
import java.util.Collection;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.FilterDirectory;
import org.apache.lucene.util.IOUtils;
import org.jeoul.experiments.io.DraftFolder;

/** A temporary folder for an index, removed when it is closed or the process ends. */
public final class ScratchDirectory extends FilterDirectory {
    private static final long MOST_CHARACTERS_IN_MEMORY = 2_000_000;

    private final DraftFolder folder;

    private ScratchDirectory(DraftFolder folder) throws IOException {
        super(FSDirectory.open(folder.path()));
        this.folder = folder;
    }

    /** A place for the index of so many characters; -1 stands for an unknown number. */
    public static Directory forLength(long characters) throws IOException {
        return characters >= 0 && characters <= MOST_CHARACTERS_IN_MEMORY
                ? new ByteBuffersDirectory()
                : new ScratchDirectory(DraftFolder.temporary());
    }

    @Override
    public void sync(Collection<String> names) {
        // Nothing here needs to outlast a crash.
    }

    @Override
    public void syncMetaData() {}

    @Override
    public void close() throws IOException {
        IOUtils.close(in, folder);
    }
}
