package org.jeoul.experiments.index;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexFileNames;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.FilterDirectory;
import org.apache.lucene.store.Lock;
import org.apache.lucene.store.LockObtainFailedException;
import org.apache.lucene.store.NativeFSLockFactory;
import org.apache.lucene.store.NoLockFactory;
import org.apache.lucene.util.IOUtils;
import org.jeoul.experiments.io.BadInputException;
import org.jspecify.annotations.Nullable;

/** A folder that is safe to write an index into, held under Lucene's write lock from first look to last change. */
final class IndexFolder implements Closeable {
    private static final Pattern INDEX_FILE = Pattern.compile("(pending_)?segments_\\w+|_[a-z0-9]+(_.*)?\\."
            + "(si|cf[es]|fnm|fd[mtx]|liv|nv[dm]|dv[dms]|t(im|ip|md|mp)|doc|pos|pay|psm|ve[cmx]|vemf)");

    private final Path path;
    private final boolean existed;
    private final Directory directory;
    private final Lock lock;
    private boolean discard;

    private IndexFolder(Path path, boolean existed, Directory directory, Lock lock) {
        this.path = path;
        this.existed = existed;
        this.directory = directory;
        this.lock = lock;
    }

    static IndexFolder lock(Path path) throws IOException {
        boolean existed = Files.exists(path);
        if (existed && !Files.isDirectory(path)) {
            throw new BadInputException(path, "is a file, but an index needs a folder");
        }
        Directory directory = FSDirectory.open(path, NoLockFactory.INSTANCE);
        try {
            checkOurs(path, directory);
            Lock lock = NativeFSLockFactory.INSTANCE.obtainLock(directory, IndexWriter.WRITE_LOCK_NAME);
            return new IndexFolder(path, existed, hidingOtherFiles(directory), lock);
        } catch (LockObtainFailedException e) {
            directory.close();
            throw new BadInputException(path, "another writer is changing this index; try again when it has finished");
        } catch (IOException | RuntimeException e) {
            IOUtils.closeWhileHandlingException(directory);
            throw e;
        }
    }

    /** Lucene deletes any file whose name looks like one of its own, so it must not be let into other folders. */
    private static void checkOurs(Path path, Directory directory) throws IOException {
        List<String> names = Stream.of(directory.listAll())
                .filter(name -> !name.equals(IndexWriter.WRITE_LOCK_NAME) && !name.equals(".DS_Store"))
                .filter(name -> !name.startsWith(IndexFileNames.PENDING_SEGMENTS + "_"))
                .toList();
        if (names.isEmpty()) {
            return;
        }
        if (!SearchIndex.isIndex(path)) {
            throw new BadInputException(path, "is not empty and not an index; choose a new or empty folder");
        }
        if (IndexFormat.analysis(SegmentInfos.readLatestCommit(directory).getUserData(), path) == null) {
            throw new BadInputException(path, "is an index that another program wrote; Jeoul only searches those");
        }
    }

    private static Directory hidingOtherFiles(Directory directory) {
        return new FilterDirectory(directory) {
            @Override
            public String[] listAll() throws IOException {
                return Stream.of(in.listAll())
                        .filter(INDEX_FILE.asMatchPredicate())
                        .toArray(String[]::new);
            }
        };
    }

    Directory directory() {
        return directory;
    }

    /**
     * Settles which analysis to add documents with. A new index starts as an empty commit, which marks the folder as
     * ours should the process be killed, and which {@link #close} removes unless told to {@link #keep} it.
     */
    Analysis prepare(@Nullable Analysis asked) throws IOException {
        if (DirectoryReader.indexExists(directory)) {
            SegmentInfos commit = SegmentInfos.readLatestCommit(directory);
            Analysis own = IndexFormat.analysis(commit.getUserData(), path);
            if (own != null && (asked == null || commit.size() > 0)) {
                return asked == null ? own : own.adopt(asked, path);
            }
        } else {
            discard = true;
        }
        Analysis analysis = asked != null ? asked : Analysis.named(Analysis.DEFAULT_NAME);
        if (discard) {
            try (IndexWriter writer = new IndexWriter(directory, Indexer.config())) {
                writer.setLiveCommitData(IndexFormat.commitData(analysis).entrySet());
                writer.commit();
            }
        }
        return analysis;
    }

    boolean isOutdated() throws IOException {
        return IndexFormat.isOutdated(SegmentInfos.readLatestCommit(directory).getUserData());
    }

    void keep() {
        discard = false;
    }

    @Override
    public void close() throws IOException {
        try (directory;
                lock) {
            if (discard) {
                // In name order, so the commit that marks the folder as ours goes after the segments.
                Stream.of(directory.listAll())
                        .forEach(name -> IOUtils.deleteFilesIgnoringExceptions(path.resolve(name)));
                IOUtils.deleteFilesIgnoringExceptions(path.resolve(IndexWriter.WRITE_LOCK_NAME));
            }
        }
        if (discard && !existed) {
            IOUtils.deleteFilesIgnoringExceptions(path);
        }
    }
}
