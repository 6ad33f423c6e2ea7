package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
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
    final String fileName;
    private final @Nullable String source;
    private final IOConsumer<Document> action;
    private long count;
    private long lastNamedLine;
    private long namedOnLine;

    /** @param fileName what generated ids begin with; empty for queries */
    Records(ReadOptions options, String fileName, @Nullable String source, IOConsumer<Document> action) {
        this.fileName = fileName;
        this.options = areQueries() ? options.withUnit(TextUnit.LINE) : options;
        this.columns = areQueries() ? Columns.ofQueries(options) : Columns.ofDocuments(options);
        this.source = source;
        this.action = action;
    }

    boolean areQueries() {
        return fileName.isEmpty();
    }

    /** Returns the number of records. */
    long read(Path path) throws IOException {
        String extension = TextFile.extension(path);
        if (extension.matches(FileKinds.NOT_TEXT)) {
            throw new BadInputException(path, "cannot read ." + extension + " files; save it as text, CSV or JSON");
        }
        try (TextFile file = TextFile.open(path, options.encoding())) {
            boolean markdown = extension.matches(FileKinds.MARKDOWN);
            boolean json = extension.matches("jsonl?|ndjson");
            String head = markdown || json || extension.matches("csv|tsv|tab") ? "" : file.peek();
            TextUnit usual = markdown ? TextUnit.PASSAGE : TextUnit.LINE;
            if (extension.matches("trec|sgml") || SGML_START.matcher(head).lookingAt()) {
                SgmlRecords.read(file, this);
            } else if (json || JSON_START.matcher(head).lookingAt()) {
                if (!StoreRecords.read(file, this)) {
                    JsonRecords.read(file, this);
                }
            } else if (markdown || !TableRecords.read(file, this)) {
                readPlainText(file, options.unit() == TextUnit.AUTO ? usual : options.unit());
            }
        }
        return count;
    }

    void add(Map<String, @Nullable Object> record, Place place) throws IOException {
        add(columns.document(record, place));
    }

    /** Adds a document that has a place, and an empty id if the file gives it none. */
    void add(Document read) throws IOException {
        count++;
        long line = Objects.requireNonNull(read.place()).line();
        action.accept(read.id().isEmpty() ? read.withId(name(line)).withSource(source) : read);
    }

    private String name(long line) {
        // A whole JSON array may be on one line.
        namedOnLine = line == lastNamedLine ? namedOnLine + 1 : 1;
        lastNamedLine = line;
        return (areQueries() ? "" : fileName + ":") + line + (namedOnLine == 1 ? "" : "#" + namedOnLine);
    }

    private void readPlainText(TextFile file, TextUnit unit) throws IOException {
        if (unit == TextUnit.PASSAGE) {
            Passages.read(file, this);
            return;
        }
        for (String line = file.readLine(); line != null; line = file.readLine()) {
            if (!line.isBlank()) {
                Place place = file.place();
                StringJoiner text = new StringJoiner("\n");
                do {
                    text.add(line);
                    line = unit == TextUnit.LINE ? null : file.readMore();
                } while (line != null && (unit == TextUnit.FILE || !line.isBlank()));
                String id = unit == TextUnit.FILE ? fileName : "";
                add(new Document(id, "", text.toString().strip(), null, place, Map.of(), source));
            }
        }
    }
}
