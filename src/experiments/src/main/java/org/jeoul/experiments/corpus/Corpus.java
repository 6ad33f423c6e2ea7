package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.lucene.util.IOConsumer;

/** Documents in a fixed order, streamed each time that they are asked for. */
@FunctionalInterface
public interface Corpus {
    void forEach(IOConsumer<Document> action) throws IOException;

    /** The files that the documents come from, if any. */
    default List<Path> files() {
        return List.of();
    }

    /** This corpus, but naming documents that have no id by their file's path from the given folder. */
    default Corpus namedFrom(Path folder) {
        return this;
    }

    static Corpus of(Iterable<Document> documents) {
        return action -> {
            for (Document document : documents) {
                action.accept(document);
            }
        };
    }

    /** A file, a folder of files or a BEIR folder. */
    static Corpus read(Path path) throws IOException {
        return read(List.of(path), ReadOptions.DEFAULT);
    }

    static Corpus read(List<Path> paths, ReadOptions options) throws IOException {
        return new FileCorpus(Folders.documentFiles(paths), options, Path.of(""));
    }
}
