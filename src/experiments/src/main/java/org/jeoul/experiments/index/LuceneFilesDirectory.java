package org.jeoul.experiments.index;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.FilterDirectory;
import org.apache.lucene.store.NoLockFactory;

/**
 * A folder that lists only the files that Lucene wrote. Lucene goes by names alone: it would delete a user's
 * {@code _notes.doc} as left over from a crash, and take {@code segments_old} for the latest commit.
 */
final class LuceneFilesDirectory extends FilterDirectory {
    private static final String SEGMENT = "_[a-z0-9]+";
    private static final Pattern COMMIT = Pattern.compile("segments_[a-z0-9]{1,12}");
    private static final Pattern TEMPORARY = Pattern.compile(SEGMENT + "_Lucene\\d+.*_[a-z0-9]+\\.tmp");
    private static final Pattern OTHER = Pattern.compile(String.join(
            "|",
            "pending_" + COMMIT,
            SEGMENT + "\\.(si|cf[es]|fnm|fd[mtx]|nv[dm])",
            SEGMENT + "_[a-z0-9]+\\.liv",
            SEGMENT + "_Lucene\\d+\\w*_\\d+\\.[a-z]+"));

    private final Path folder;

    /** Takes no locks: a writer's caller holds one already. */
    LuceneFilesDirectory(Path folder) throws IOException {
        super(FSDirectory.open(folder, NoLockFactory.INSTANCE));
        this.folder = folder;
    }

    static boolean isNameOfCommit(String name) {
        return COMMIT.matcher(name).matches();
    }

    @Override
    public String[] listAll() throws IOException {
        List<String> names = new ArrayList<>();
        for (String name : in.listAll()) {
            if (TEMPORARY.matcher(name).matches()
                    || ((isNameOfCommit(name) || OTHER.matcher(name).matches()) && startsAsLucenes(name))) {
                names.add(name);
            }
        }
        return names.toArray(String[]::new);
    }

    private boolean startsAsLucenes(String name) throws IOException {
        Path file = folder.resolve(name);
        if (Files.isDirectory(file)) {
            return false;
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            byte[] start = bytes.readNBytes(Integer.BYTES);
            // A killed writer leaves files empty, but a commit gets its name only when it is whole.
            return start.length == Integer.BYTES
                    ? ByteBuffer.wrap(start).getInt() == CodecUtil.CODEC_MAGIC
                    : start.length == 0 && !isNameOfCommit(name);
        } catch (NoSuchFileException e) {
            return true; // a writer has just removed it, which Lucene is used to
        }
    }
}
