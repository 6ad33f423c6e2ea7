package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes files into a folder, and reads their documents back. */
final class Samples {
    private Samples() {}

    static Path write(Path folder, String name, String content) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content);
    }

    static List<Document> read(Path folder, ReadOptions options) throws IOException {
        return read(Corpus.read(List.of(folder), options).namedFrom(folder));
    }

    static List<Document> read(Corpus corpus) throws IOException {
        List<Document> documents = new ArrayList<>();
        corpus.forEach(documents::add);
        return documents;
    }

    static List<String> brief(List<Document> documents) {
        return documents.stream()
                .map(d -> d.id() + "|" + d.title() + "|" + d.text())
                .toList();
    }
}
