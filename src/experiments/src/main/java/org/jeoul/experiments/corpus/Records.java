package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.lucene.util.IOConsumer;
import org.jeoul.experiments.corpus.Columns.Column;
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
    private final IOConsumer<Document> action;
    private long count;
    private long lastNamedLine;
    private long namedOnLine;

    private Records(ReadOptions options, Columns columns, @Nullable String fileName, IOConsumer<Document> action) {
        this.options = options;
        this.columns = columns;
        this.fileName = fileName;
        this.action = action;
    }

    static Records ofDocuments(ReadOptions options, String fileName, IOConsumer<Document> action) {
        return new Records(options, Columns.ofDocuments(options), fileName, action);
    }

    static Records ofQueries(ReadOptions options, IOConsumer<Document> action) {
        return new Records(options.withUnit(TextUnit.LINE), Columns.ofQueries(), null, action);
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
                new JsonRecords(file, this).read();
            } else if (extension.matches("csv|tsv|tab")) {
                TableRecords.read(file, this);
            } else if (extension.matches("trec|sgml")
                    || SGML_START.matcher(head).lookingAt()) {
                SgmlRecords.read(file, this);
            } else if (JSON_START.matcher(head).lookingAt()) {
                new JsonRecords(file, this).read();
            } else if (TableRecords.looksLikeTable(head, columns, fileName == null)) {
                TableRecords.read(file, this);
            } else {
                readPlainText(file);
            }
        }
        return count;
    }

    /** Adds a record that has named values; {@code values} gives null for an optional column that is absent. */
    void add(Function<Column, @Nullable String> values, float @Nullable [] vector, Place place) throws IOException {
        String text = null;
        for (Column column : columns.texts()) {
            text = text == null ? values.apply(column) : text + "\n" + values.apply(column);
        }
        String title = values.apply(columns.title());
        add(values.apply(columns.id()), title == null ? "" : title, Objects.requireNonNull(text), vector, place);
    }

    void add(@Nullable String id, String title, String text, float @Nullable [] vector, Place place)
            throws IOException {
        if (id != null && id.isBlank()) {
            throw place.error("the id is empty");
        }
        count++;
        action.accept(new Document(id != null ? id.strip() : name(place.line()), title, text, vector, place));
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
                    || options.unit() == TextUnit.LINE
                    || (options.unit() == TextUnit.PARAGRAPH && line.isBlank());
            if (complete && !text.isEmpty()) {
                String id = options.unit() == TextUnit.FILE ? fileName : null;
                add(id, "", text.toString().strip(), null, new Place(file.path(), firstLine));
                text.setLength(0);
            }
        } while (line != null);
    }
}
