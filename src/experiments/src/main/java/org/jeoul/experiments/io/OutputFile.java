package org.jeoul.experiments.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.Objects;
import java.util.zip.GZIPOutputStream;
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.IOUtils;

/** Writes a file whole or not at all. */
public final class OutputFile {
    private static final int BUFFER_SIZE = 1 << 16;

    private OutputFile() {}

    /**
     * Writes UTF-8, gzipped if the name ends in {@code .gz}, and makes missing folders. If {@code content} throws or
     * the process dies, whatever was at the path stays as it was.
     */
    public static void write(Path path, IOConsumer<Writer> content) throws IOException {
        if (Files.isDirectory(path)) {
            throw new BadInputException(path, "is a folder, but a file name is needed");
        }
        boolean gzip = path.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
        boolean exists = Files.exists(path);
        if (exists && !Files.isRegularFile(path)) {
            writeInPlace(path, gzip, content); // a pipe or a device must not be replaced
            return;
        }
        Path target = exists ? path.toRealPath() : path.toAbsolutePath();
        Path folder = Files.createDirectories(Objects.requireNonNull(target.getParent()));
        try (DraftFolder drafts = DraftFolder.in(folder)) {
            Path draft = Files.createFile(drafts.path().resolve("draft"));
            PosixFileAttributeView permissions = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
            if (exists && permissions != null) {
                permissions.setPermissions(Files.getPosixFilePermissions(target));
            }
            writeInPlace(draft, gzip, content);
            IOUtils.fsync(draft, false);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private static void writeInPlace(Path path, boolean gzip, IOConsumer<Writer> content) throws IOException {
        try (OutputStream file = Files.newOutputStream(path);
                OutputStream bytes = gzip ? new GZIPOutputStream(file, BUFFER_SIZE) : file;
                Writer writer = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8), BUFFER_SIZE)) {
            content.accept(writer);
        }
    }
}
