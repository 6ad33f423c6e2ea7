package org.jeoul.experiments.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.util.IOUtils;

/**
 * A hidden folder for unfinished files, removed when it is closed or the process ends.
 *
 * <p>A process that is killed removes nothing, but the system does release its locks. So each folder holds a locked
 * file, and whoever makes a new folder removes those beside it whose lock is free.
 */
public final class DraftFolder implements Closeable {
    private static final String PREFIX = ".jeoul-draft-";
    private static final String LOCK = ".lock";

    /** This process's folders, by name. It must not try their locks: closing any channel on a file releases them. */
    private static final Map<Path, DraftFolder> OPEN = new ConcurrentHashMap<>();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> IOUtils.closeWhileHandlingException(OPEN.values())));
    }

    private final Path path;
    private final FileChannel lock;

    private DraftFolder(Path path) throws IOException {
        this.path = path;
        this.lock = FileChannel.open(path.resolve(LOCK), CREATE, WRITE);
        OPEN.put(path.getFileName(), this);
    }

    /** Makes one in the system's temporary folder. */
    public static DraftFolder temporary() throws IOException {
        return in(Path.of(System.getProperty("java.io.tmpdir")));
    }

    /** Makes one in an existing folder, from where its files can be moved up atomically. */
    public static synchronized DraftFolder in(Path parent) throws IOException {
        removeAbandoned(parent);
        DraftFolder drafts = new DraftFolder(Files.createTempDirectory(parent, PREFIX));
        drafts.claim();
        return drafts;
    }

    /** The lock file stays empty until it is locked, so that no other process takes a new folder for an abandoned one. */
    private void claim() {
        try {
            lock.lock();
            lock.write(ByteBuffer.allocate(1));
        } catch (IOException e) {
            // A file system without locks. The folder serves all the same, but stays if the process is killed.
        }
    }

    private static void removeAbandoned(Path parent) {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent, PREFIX + "*")) {
            for (Path folder : folders) {
                if (!OPEN.containsKey(folder.getFileName()) && isAbandoned(folder)) {
                    IOUtils.rm(folder);
                }
            }
        } catch (IOException e) {
            // Tidying up is no reason to fail, and the next run tries again.
        }
    }

    private static boolean isAbandoned(Path folder) {
        try (FileChannel lock = FileChannel.open(folder.resolve(LOCK), WRITE, NOFOLLOW_LINKS)) {
            return lock.size() > 0 && lock.tryLock() != null;
        } catch (IOException e) {
            return false; // another user's, or not one of these
        }
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            IOUtils.rm(path); // while the lock keeps other processes from removing the same files
        } finally {
            OPEN.remove(path.getFileName());
        }
    }
}
