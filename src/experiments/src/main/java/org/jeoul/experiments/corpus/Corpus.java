package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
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

    /** The files of its folders that were left out because they are not text. */
    default List<Path> skipped() {
        return List.of();
    }

    /** The {@linkplain Document#source source} of each file, whether or not it holds documents. */
    default List<String> sources() {
        return List.of();
    }

    /** This corpus, but with a number in the names of documents from a pipe, to tell them from earlier batches. */
    default Corpus inBatch(long number) {
        return this;
    }

    /** This corpus, but naming documents that have no id by their file's path from the given folder. */
    default Corpus namedFrom(Path folder) {
        return this;
    }

    /** This corpus, but read {@linkplain ReadOptions#withTokenColumn with a column of tokens} as its text. */
    default Corpus tokensFrom(String column) {
        return this;
    }

    /** Roughly how many characters the documents hold, or -1 if that is not known. */
    default long estimatedLength() throws IOException {
        return -1;
    }

    static Corpus of(List<Document> documents) {
        return new Corpus() {
            @Override
            public void forEach(IOConsumer<Document> action) throws IOException {
                for (Document document : documents) {
                    action.accept(document);
                }
            }

            @Override
            public long estimatedLength() {
                return documents.stream().mapToLong(Document::length).sum();
            }
        };
    }

    /** A file, a folder of files or a BEIR folder. */
    static Corpus read(Path path) throws IOException {
        return read(List.of(path), ReadOptions.DEFAULT);
    }

    static Corpus read(List<Path> paths, ReadOptions options) throws IOException {
        List<Path> skipped = new ArrayList<>();
        List<Path> files = Folders.documentFiles(paths, skipped);
        return new FileCorpus(files, List.copyOf(skipped), options, Path.of(""), "");
    }
}
