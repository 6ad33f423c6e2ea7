package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jeoul.experiments.io.TextFile;

/** Tells files of text from the pictures, office files and archives that lie beside them. */
final class FileKinds {
    static final String RECORDS = "jsonl?|ndjson|csv|tsv|txt|trec";
    static final String MARKDOWN = "mdx?|markdown";
    static final String NOT_TEXT = "xlsx?|docx?|pptx?|hwpx?|od[tsp]|epub|pdf|parquet|zip|7z|tar|tgz|bz2|xz|zst"
            + "|png|jpe?g|gif|svg|webp|bmp|tiff?|ico|heic|mp[34]|wav|mov";

    private FileKinds() {}

    /** Where the name does not tell, a zero byte near the start does, except in gzip and UTF-16. */
    static boolean isText(Path file) throws IOException {
        String extension = TextFile.extension(file);
        if (extension.matches(NOT_TEXT) || extension.matches(RECORDS + "|" + MARKDOWN) || !Files.isRegularFile(file)) {
            return !extension.matches(NOT_TEXT);
        }
        try (InputStream in = Files.newInputStream(file)) {
            String head = new String(in.readNBytes(8000), StandardCharsets.ISO_8859_1);
            return head.indexOf(0) < 0 || head.matches("(?s)(\\x1f\\x8b|\\xff\\xfe|\\xfe\\xff).*");
        }
    }
}
