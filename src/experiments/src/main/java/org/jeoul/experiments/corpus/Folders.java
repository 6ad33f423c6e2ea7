package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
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
import org.jeoul.experiments.io.TextFile;

/** Finds the files of a collection. */
final class Folders {
    private static final String TEXT = "jsonl?|ndjson|csv|tsv|txt|trec";
    private static final String EXTENSION = "\\.(" + TEXT + ")(\\.gz)?";
    private static final Pattern CORPUS = Pattern.compile("(?i)corpus(" + EXTENSION + ")?");
    private static final Pattern QUERIES = Pattern.compile("(?i)(queries|topics)" + EXTENSION);
    private static final Pattern LITTER = Pattern.compile("(?i)\\..*|~\\$.*|__MACOSX|Thumbs\\.db|desktop\\.ini");

    /** The extensions of office files, archives, pictures and media. */
    static final Pattern NOT_TEXT =
            Pattern.compile("xlsx?|docx?|pptx?|hwpx?|od[tsp]|epub|pdf|parquet|zip|7z|tar|tgz|bz2|xz|zst"
                    + "|png|jpe?g|gif|svg|webp|bmp|tiff?|ico|heic|mp[34]|wav|mov");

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
            int before = files.size();
            for (Path file : Files.isDirectory(path) ? filesUnder(corpusOf(path)) : List.of(path)) {
                (file.equals(path) || isText(file) ? files : skipped).add(file);
            }
            if (files.size() == before) {
                throw new BadInputException(path, "holds no files of documents in text, CSV, JSON or TREC's format");
            }
        }
        return List.copyOf(files);
    }

    /** Where the name does not tell, a zero byte near the start does, except in gzip and UTF-16. */
    private static boolean isText(Path file) throws IOException {
        String extension = TextFile.extension(file);
        if (NOT_TEXT.matcher(extension).matches() || extension.matches(TEXT + "|md") || !Files.isRegularFile(file)) {
            return !NOT_TEXT.matcher(extension).matches();
        }
        try (InputStream in = Files.newInputStream(file)) {
            String head = new String(in.readNBytes(8000), StandardCharsets.ISO_8859_1);
            return head.indexOf(0) < 0 || head.matches("(?s)(\\x1f\\x8b|\\xff\\xfe|\\xfe\\xff).*");
        }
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
