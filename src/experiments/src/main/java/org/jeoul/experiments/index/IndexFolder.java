package org.jeoul.experiments.index;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.FilterDirectory;
import org.apache.lucene.store.Lock;
import org.apache.lucene.store.LockObtainFailedException;
import org.apache.lucene.store.NativeFSLockFactory;
import org.apache.lucene.util.IOUtils;
import org.jeoul.experiments.io.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A folder that is safe to write an index into, held under Lucene's write lock from first look to last change.
 *
 * <p>A new index has no commit until its first run ends. Meanwhile the file {@link IndexFiles#UNFINISHED} marks the
 * folder as ours, so that after a kill the next run may clear it.
 */
final class IndexFolder implements Closeable {
    private static final Set<String> HARMLESS = Set.of(IndexWriter.WRITE_LOCK_NAME, ".DS_Store");

    private final Path path;
    private final boolean existed;
    private final Directory directory;
    private final Lock lock;
    private boolean isNew;

    private IndexFolder(Path path) throws IOException {
        this.path = path;
        this.existed = Files.exists(path);
        this.directory = new LuceneFilesDirectory(path);
        try {
            this.lock = NativeFSLockFactory.INSTANCE.obtainLock(
                    FilterDirectory.unwrap(directory), IndexWriter.WRITE_LOCK_NAME);
        } catch (LockObtainFailedException e) {
            throw new BadInputException(path, "another writer is changing this index; try again when it has finished");
        }
    }

    static IndexFolder lock(Path path) throws IOException {
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new BadInputException(path, "is a file, but an index needs a folder");
        }
        if (Files.exists(path)
                && !IndexFiles.hasTraces(path)
                && !Stream.of(FSDirectory.listAll(path)).allMatch(HARMLESS::contains)) {
            throw new BadInputException(path, "is not empty and not an index; choose a new or empty folder");
        }
        // Before the lock is taken, which would leave a file in another program's index.
        if (IndexFiles.hasTraces(path) && !IndexFiles.isUnfinished(path) && analysis(path) == null) {
            throw new BadInputException(path, "is an index that another program wrote; Jeoul only searches those");
        }
        return new IndexFolder(path);
    }

    private static @Nullable Analysis analysis(Path path) throws IOException {
        return IndexFormat.analysis(
                IndexFiles.read(path, SegmentInfos::readLatestCommit).getUserData(), path);
    }

    Directory directory() {
        return directory;
    }

    /** Verifies the index and returns its latest commit or, if there is none, readies the folder for a new index. */
    @Nullable
    SegmentInfos begin() throws IOException {
        if (IndexFiles.hasCommit(path)) {
            IndexFiles.read(path, DirectoryReader::open).close();
            return SegmentInfos.readLatestCommit(directory);
        }
        isNew = true;
        Files.write(path.resolve(IndexFiles.UNFINISHED), new byte[0]);
        IOUtils.fsync(path, true);
        deleteLucenesFiles();
        return null;
    }

    private void deleteLucenesFiles() throws IOException {
        IOUtils.deleteFiles(directory, List.of(directory.listAll()));
    }

    /** Removes all traces of a new index that was not committed. */
    @Override
    public void close() throws IOException {
        boolean unfinished;
        try (directory;
                lock) {
            unfinished = isNew && !IndexFiles.hasCommit(path);
            if (unfinished) {
                deleteLucenesFiles();
            }
            Files.deleteIfExists(path.resolve(IndexFiles.UNFINISHED));
            if (unfinished) {
                IOUtils.deleteFilesIgnoringExceptions(path.resolve(IndexWriter.WRITE_LOCK_NAME));
            }
        }
        if (unfinished && !existed) {
            IOUtils.deleteFilesIgnoringExceptions(path);
        }
    }
}
