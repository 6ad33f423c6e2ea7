package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.index.IndexWriter;
import org.jeoul.experiments.io.BadInputException;

/** Finds the files of a collection. */
final class Folders {
    private static final String EXTENSION = "\\.(jsonl?|ndjson|csv|tsv|txt|trec)(\\.gz)?";
    private static final Pattern CORPUS = Pattern.compile("(?i)corpus(" + EXTENSION + ")?");
    private static final Pattern QUERIES = Pattern.compile("(?i)(queries|topics)" + EXTENSION);
    private static final Pattern LITTER = Pattern.compile("(?i)\\..*|~\\$.*|__MACOSX|Thumbs\\.db|desktop\\.ini");

    private Folders() {}

    record Listing(List<Path> files, List<Path> skipped) {}

    static Listing list(List<Path> paths) throws IOException {
        if (paths.isEmpty()) {
            throw new BadInputException("a corpus needs at least one file or folder");
        }
        List<Path> files = new ArrayList<>();
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw new BadInputException(path, "no such file or folder");
            }
            List<Path> found = Files.isDirectory(path) ? filesUnder(corpusOf(path)) : List.of(path);
            if (found.isEmpty()) {
                throw new BadInputException(path, "holds no files of documents");
            }
            files.addAll(found);
        }
        return new Listing(List.copyOf(files), List.of());
    }

    static Path queries(Path folder) throws IOException {
        List<Path> found = named(folder, QUERIES);
        if (found.isEmpty()) {
            throw new BadInputException(folder, "has no queries.jsonl");
        }
        return found.getFirst();
    }

    /** In a BEIR folder, only {@code corpus} holds documents. */
    private static Path corpusOf(Path folder) throws IOException {
        List<Path> found = named(folder, CORPUS);
        boolean beir = !named(folder, QUERIES).isEmpty() || Files.isDirectory(folder.resolve("qrels"));
        return beir && !found.isEmpty() ? found.getFirst() : folder;
    }

    private static List<Path> named(Path folder, Pattern name) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> matches(entry, name)).sorted().toList();
        }
    }

    /** Leaves out hidden files and indexes, so an index may live inside its corpus. */
    private static List<Path> filesUnder(Path root) throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                boolean skip = (!folder.equals(root) && matches(folder, LITTER))
                        || Files.exists(folder.resolve(IndexWriter.WRITE_LOCK_NAME));
                return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!matches(file, LITTER)) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }
        });
        files.sort(Comparator.comparing(file -> Normalizer.normalize(file.toString(), Normalizer.Form.NFC)));
        return files;
    }

    private static boolean matches(Path path, Pattern name) {
        return name.matcher(String.valueOf(path.getFileName())).matches();
    }
}
