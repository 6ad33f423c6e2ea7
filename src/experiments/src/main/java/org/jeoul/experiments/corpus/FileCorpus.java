package org.jeoul.experiments.corpus;

import java.io.File;
import java.io.IOException;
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

    private String name(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        Path root = base.toAbsolutePath().normalize();
        Path name = absolute.startsWith(root) ? root.relativize(absolute) : absolute;
        return Normalizer.normalize(name.toString().replace(File.separatorChar, '/'), Normalizer.Form.NFC);
    }
}
