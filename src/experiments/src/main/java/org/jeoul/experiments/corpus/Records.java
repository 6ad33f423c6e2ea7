package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.lucene.util.IOConsumer;
import org.jeoul.experiments.corpus.ReadOptions.TextUnit;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TextFile;
import org.jspecify.annotations.Nullable;

/** Reads one file of documents or queries: picks its format, and names the records that the format's reader finds. */
final class Records {
    private static final Pattern JSON_START = Pattern.compile("\\s*+(\\[\\s*+)?\\{\\s*+\"");
    private static final Pattern SGML_START = Pattern.compile("(?i)\\s*+(<[^>]*+>\\s*+){0,3}?<(doc|top)[\\s>]");

    final ReadOptions options;
    final Columns columns;
    private final @Nullable String fileName;
    private final @Nullable String source;
    private final IOConsumer<Document> action;
    private long count;
    private long lastNamedLine;
    private long namedOnLine;

    private Records(ReadOptions options, Columns columns, @Nullable String fileName, @Nullable String source, IOConsumer<Document> action) {
        this.options = options;
        this.columns = columns;
        this.fileName = fileName;
        this.source = source;
        this.action = action;
    }

    static Records ofDocuments(ReadOptions options, String fileName, @Nullable String source, IOConsumer<Document> action) {
        return new Records(options, Columns.ofDocuments(options), fileName, source, action);
    }

    static Records ofQueries(ReadOptions options, IOConsumer<Document> action) {
        return new Records(options.withUnit(TextUnit.LINE), Columns.ofQueries(), null, null, action);
    }

    /** Returns the number of records. */
    long read(Path path) throws IOException {
        String extension = TextFile.extension(path);
        if (extension.matches("xlsx?|docx?|pptx?|hwpx?|pdf|parquet|zip|tar|tgz|bz2|xz|zst|png|jpe?g|gif")) {
            throw new BadInputException(path, "cannot read ." + extension + " files; save it as text, CSV or JSON");
        }
        try (TextFile file = TextFile.open(path, options.encoding())) {
            String head = file.peek();
            if (extension.matches("jsonl?|ndjson")) {
                JsonRecords.read(file, this);
            } else if (extension.matches("csv|tsv|tab")) {
                TableRecords.read(file, this);
            } else if (extension.matches("trec|sgml")
                    || SGML_START.matcher(head).lookingAt()) {
                SgmlRecords.read(file, this);
            } else if (JSON_START.matcher(head).lookingAt()) {
                JsonRecords.read(file, this);
            } else if (TableRecords.looksLikeTable(head, columns, fileName == null)) {
                TableRecords.read(file, this);
            } else {
                readPlainText(file);
            }
        }
        return count;
    }

    /** Adds a record that has named values. Those that are no part of the document become its metadata. */
    void add(Map<String, @Nullable Object> values, Place place) throws IOException {
        add(columns.document(values, place), place);
    }

    /** Adds a document, which has an empty id if the file gives it none. */
    void add(Document read, Place place) throws IOException {
        boolean generated = read.id().isEmpty();
        String id = generated ? name(place.line()) : read.id();
        count++;
        action.accept(new Document(id, read.title(), read.text(), read.vector(), place, read.metadata(), generated ? source : null));
    }

    private String name(long line) {
        // A whole JSON array may be on one line.
        namedOnLine = line == lastNamedLine ? namedOnLine + 1 : 1;
        lastNamedLine = line;
        return (fileName == null ? "" : fileName + ":") + line + (namedOnLine == 1 ? "" : "#" + namedOnLine);
    }

    private void readPlainText(TextFile file) throws IOException {
        StringBuilder text = new StringBuilder();
        long firstLine = 0;
        String line;
        do {
            line = file.readLine();
            if (line != null && !(text.isEmpty() && line.isBlank())) {
                firstLine = text.isEmpty() ? file.line() : firstLine;
                if (text.length() + line.length() > TextFile.MAX_RECORD_LENGTH) {
                    throw file.error(
                            "a document is longer than the limit of " + TextFile.MAX_RECORD_LENGTH + " characters");
                }
                text.append(line).append('\n');
            }
            boolean complete = line == null
                    || options.unit() == TextUnit.LINE || options.unit() == TextUnit.AUTO
                    || (options.unit() == TextUnit.PARAGRAPH && line.isBlank());
            if (complete && !text.isEmpty()) {
                Place place = new Place(file.path(), firstLine);
                String id = options.unit() == TextUnit.FILE ? Objects.requireNonNull(fileName) : name(firstLine);
                count++;
                action.accept(new Document(id, "", text.toString().strip(), null, place, Map.of(), source));
                text.setLength(0);
            }
        } while (line != null);
    }
}
