package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.lucene.index.IndexWriter;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.TextFile;

/** Finds the files of a collection. */
final class Folders {
    private static final String EXTENSION = "\\.(" + FileKinds.RECORDS + ")(\\.gz)?";
    private static final String QUERIES = "(queries|topics)" + EXTENSION;
    private static final String NOT_LITTER = "(?!\\.|~\\$|(__MACOSX|Thumbs\\.db|desktop\\.ini)$).*";

    private Folders() {}

    /** The files to read. Those of a folder that are not text go to {@code skipped}. */
    static List<Path> documentFiles(List<Path> paths, List<Path> skipped) throws IOException {
        if (paths.isEmpty()) {
            throw new BadInputException("a corpus needs at least one file or folder");
        }
        List<Path> files = new ArrayList<>();
        for (Path path : paths) {
            if (!Files.exists(path) && !path.equals(TextFile.STANDARD_INPUT)) {
                throw new BadInputException(path, "no such file or folder");
            }
            List<Path> found = filesUnder(Files.isDirectory(path) ? corpusOf(path) : path, List.of());
            found.sort(Comparator.comparing(file -> Normalizer.normalize(file.toString(), Normalizer.Form.NFC)));
            int before = files.size();
            for (Path file : found) {
                (file.equals(path) || FileKinds.isText(file) ? files : skipped).add(file);
            }
            if (files.size() == before) {
                throw new BadInputException(path, "holds no files of documents in text, CSV, JSON or TREC's format");
            }
        }
        return List.copyOf(files);
    }

    static Path queries(Path folder) throws IOException {
        return named(folder, QUERIES).stream()
                .findFirst()
                .orElseThrow(() -> new BadInputException(folder, "has no queries.jsonl"));
    }

    /** In a BEIR folder, only {@code corpus} holds documents. */
    private static Path corpusOf(Path folder) throws IOException {
        List<Path> found = named(folder, "corpus(" + EXTENSION + ")?");
        boolean beir = !named(folder, QUERIES).isEmpty() || Files.isDirectory(folder.resolve("qrels"));
        return beir && !found.isEmpty() ? found.getFirst() : folder;
    }

    /** Leaves out hidden files, links back to a folder above, and indexes, so an index may live inside its corpus. */
    private static List<Path> filesUnder(Path path, List<Path> above) throws IOException {
        List<Path> files = new ArrayList<>();
        if (!Files.isDirectory(path)) {
            files.add(path);
        } else if (!Files.exists(path.resolve(IndexWriter.WRITE_LOCK_NAME)) && !above.contains(path.toRealPath())) {
            List<Path> trail =
                    Stream.concat(above.stream(), Stream.of(path.toRealPath())).toList();
            for (Path entry : named(path, NOT_LITTER)) {
                files.addAll(filesUnder(entry, trail));
            }
        }
        return files;
    }

    private static List<Path> named(Path folder, String pattern) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> String.valueOf(entry.getFileName()).matches("(?is)" + pattern))
                    .sorted()
                    .toList();
        }
    }
}
