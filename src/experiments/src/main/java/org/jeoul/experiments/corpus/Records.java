package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.nio.file.Path;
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

    void read(Path path) throws IOException {
        String extension = TextFile.extension(path);
        if (Folders.NOT_TEXT.matcher(extension).matches()) {
            throw new BadInputException(path, "cannot read ." + extension + " files; save it as text, CSV or JSON");
        }
        try (TextFile file = TextFile.open(path, options.encoding())) {
            boolean markdown = extension.matches("mdx?|markdown");
            String head = markdown || extension.matches("jsonl?|ndjson|csv|tsv|tab") ? "" : file.peek();
            if (extension.matches("trec|sgml") || SGML_START.matcher(head).lookingAt()) {
                SgmlRecords.read(file, this);
            } else if (extension.matches("jsonl?|ndjson")
                    || JSON_START.matcher(head).lookingAt()) {
                JsonRecords.read(file, this);
            } else if (markdown || !TableRecords.read(file, this)) {
                readPlainText(
                        file,
                        options.unit() != TextUnit.AUTO ? options.unit() : markdown ? TextUnit.PASSAGE : TextUnit.LINE);
            }
        }
    }

    /** Adds the document of a record, which has an empty id if the file gives it none. */
    void add(Document read, Place place) throws IOException {
        Document document = named(read, read.id().isEmpty() ? name(place.line()) : null, place);
        if (options.unit() == TextUnit.PASSAGE) {
            Passages.cut(document, options, action);
        } else {
            action.accept(document);
        }
    }

    private Document named(Document read, @Nullable String generatedId, Place place) {
        String id = generatedId != null ? generatedId : read.id();
        return new Document(
                id,
                read.title(),
                read.text(),
                read.vector(),
                place,
                read.metadata(),
                generatedId != null ? source : null);
    }

    private String name(long line) {
        // A whole JSON array may be on one line.
        namedOnLine = line == lastNamedLine ? namedOnLine + 1 : 1;
        lastNamedLine = line;
        return (areQueries() ? "" : fileName + ":") + line + (namedOnLine == 1 ? "" : "#" + namedOnLine);
    }

    private void readPlainText(TextFile file, TextUnit unit) throws IOException {
        if (unit == TextUnit.PASSAGE) {
            Passages.read(file, this, (passage, place) -> action.accept(named(passage, name(place.line()), place)));
            return;
        }
        StringBuilder text = new StringBuilder();
        long firstLine = 0;
        for (String line = ""; line != null; ) {
            line = text.isEmpty() ? file.readLine() : file.readMore();
            if (line != null && !(text.isEmpty() && line.isBlank())) {
                firstLine = text.isEmpty() ? file.line() : firstLine;
                text.append(line).append('\n');
            }
            if (!text.isEmpty()
                    && (line == null || unit == TextUnit.LINE || (unit == TextUnit.PARAGRAPH && line.isBlank()))) {
                String id = unit == TextUnit.FILE ? fileName : name(firstLine);
                action.accept(named(new Document(id, text.toString().strip()), id, new Place(file.path(), firstLine)));
                text.setLength(0);
            }
        }
    }
}
