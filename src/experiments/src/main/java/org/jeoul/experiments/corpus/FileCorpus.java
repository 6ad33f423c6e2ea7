package org.jeoul.experiments.corpus;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import org.apache.lucene.util.IOConsumer;
import org.jeoul.experiments.io.BadInputException;

/** The documents of some files. Those with no id are named by their file's path from {@code base}. */
record FileCorpus(List<Path> files, ReadOptions options, Path base) implements Corpus {
    @Override
    public void forEach(IOConsumer<Document> action) throws IOException {
        long count = 0;
        for (Path file : files) {
            count += Records.ofDocuments(options, name(file), action).read(file);
        }
        if (count == 0) {
            throw new BadInputException(files.getFirst(), "holds no documents");
        }
    }

    @Override
    public Corpus namedFrom(Path folder) {
        return new FileCorpus(files, options, folder);
    }

    /** Takes a character for two bytes, and gzip to shrink text to a third. */
    @Override
    public long estimatedLength() throws IOException {
        long bytes = 0;
        for (Path file : files) {
            if (!Files.isRegularFile(file)) {
                return -1;
            }
            bytes += Files.size(file) * (file.toString().endsWith(".gz") ? 3 : 1);
        }
        return bytes / 2;
    }

    private String name(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        Path root = base.toAbsolutePath().normalize();
        Path name = absolute.startsWith(root) ? root.relativize(absolute) : absolute;
        return Normalizer.normalize(name.toString().replace(File.separatorChar, '/'), Normalizer.Form.NFC);
    }
}
