package org.jeoul.experiments.index;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexFormatTooNewException;
import org.apache.lucene.index.IndexFormatTooOldException;
import org.apache.lucene.index.IndexNotFoundException;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.FilterDirectory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.util.IOFunction;
import org.jeoul.experiments.io.BadInputException;
import org.jspecify.annotations.Nullable;

/** Reads the files of an index on disk, and refuses them if they are damaged. */
final class IndexFiles {
    /** Lies in a new index's folder until its first commit. */
    static final String UNFINISHED = "jeoul.unfinished";

    private IndexFiles() {}

    static boolean hasCommit(Path folder) throws IOException {
        return Files.isDirectory(folder) && !commits(folder).isEmpty();
    }

    private static List<String> commits(Path folder) throws IOException {
        return Stream.of(FSDirectory.listAll(folder))
                .filter(LuceneFilesDirectory::isNameOfCommit)
                .toList();
    }

    /** Whether a folder holds an index, or what is left of one. */
    static boolean hasTraces(Path folder) throws IOException {
        return hasCommit(folder)
                || isUnfinished(folder)
                || (Files.exists(folder.resolve(IndexWriter.WRITE_LOCK_NAME))
                        && new LuceneFilesDirectory(folder).listAll().length > 0);
    }

    static boolean isUnfinished(Path folder) throws IOException {
        return Files.exists(folder.resolve(UNFINISHED)) && !hasCommit(folder);
    }

    static void requireIndex(Path folder) throws IOException {
        if (isUnfinished(folder)) {
            throw new BadInputException(folder, "is not an index: the run that began it has not finished");
        }
        if (!hasTraces(folder)) {
            throw new BadInputException(folder, Files.exists(folder) ? "is not an index" : "no such file or folder");
        }
    }

    /**
     * A value that changes with every commit, and when the folder is replaced by another index. It reads no file, so it
     * is cheap enough to ask before each query.
     */
    static List<?> stamp(Path folder) throws IOException {
        requireIndex(folder);
        List<Object> stamp = new ArrayList<>();
        for (String name : commits(folder)) {
            try {
                BasicFileAttributes file = Files.readAttributes(folder.resolve(name), BasicFileAttributes.class);
                stamp.add(Arrays.asList(name, file.fileKey(), file.lastModifiedTime()));
            } catch (NoSuchFileException e) {
                // A later commit has just replaced it, so this stamp differs from any before and after.
            }
        }
        return stamp;
    }

    /** Reads an index. Only a reader needs closing, since a directory that is just read holds nothing open. */
    static <T> T read(Path folder, IOFunction<Directory, T> reading) throws IOException {
        try {
            return readOrThrow(folder, reading);
        } catch (CorruptIndexException e) {
            throw new BadInputException(
                    folder,
                    "the index is damaged: " + describe(e)
                            + "; restore it from a copy, or index the corpus into a new folder");
        }
    }

    /** The same, but any damage is a {@link CorruptIndexException}. */
    static <T> T readOrThrow(Path folder, IOFunction<Directory, T> reading) throws IOException {
        requireIndex(folder);
        try {
            return reading.apply(verifying(new LuceneFilesDirectory(folder)));
        } catch (IndexNotFoundException e) {
            throw new CorruptIndexException("its segments file is missing or has changed", folder.toString(), e);
        } catch (NoSuchFileException e) {
            throw new CorruptIndexException("a file is missing", folder.toString(), e);
        } catch (IndexFormatTooOldException | IndexFormatTooNewException | IllegalArgumentException e) {
            throw new BadInputException(folder, "this version of Lucene cannot read the index: " + e.getMessage());
        }
    }

    /** Lucene wraps a fault in further exceptions, whose messages say less. */
    static String describe(CorruptIndexException fault) {
        return switch (fault.getCause()) {
            case CorruptIndexException cause -> describe(cause);
            case NoSuchFileException cause -> Path.of(cause.getFile()).getFileName() + " is missing";
            case null -> fault.getOriginalMessage();
            default -> fault.getOriginalMessage();
        };
    }

    /** Opens the latest commit, sharing the segments that an earlier reader of the folder has already read. */
    static DirectoryReader reopen(Path folder, @Nullable DirectoryReader earlier) throws IOException {
        DirectoryReader later;
        try {
            later = earlier == null ? null : DirectoryReader.openIfChanged(earlier);
        } catch (IOException | IllegalStateException | IllegalArgumentException e) {
            later = null; // the folder holds another index now, or a damaged one
        }
        return later != null ? later : read(folder, DirectoryReader::open);
    }

    /**
     * Lucene checks the checksums of its large files only when it merges them. Until then, a changed byte would silently
     * change results, so this reads each file through before Lucene sees it.
     */
    private static Directory verifying(Directory directory) {
        return new FilterDirectory(directory) {
            @Override
            public IndexInput openInput(String name, IOContext context) throws IOException {
                try (IndexInput whole = in.openInput(name, IOContext.READONCE)) {
                    CodecUtil.checksumEntireFile(whole);
                } catch (CorruptIndexException e) {
                    throw new CorruptIndexException(name + " has changed since it was written", e.getMessage());
                }
                return in.openInput(name, context);
            }
        };
    }
}
