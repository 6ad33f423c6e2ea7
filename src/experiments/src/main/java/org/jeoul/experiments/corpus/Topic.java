package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.util.IOConsumer;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jspecify.annotations.Nullable;

/**
 * A query as a user wrote it.
 *
 * @param vector from the user's own embedding model, if any
 * @param metadata the record's other keys; see {@link Metadata}
 */
@SuppressWarnings("ArrayRecordComponent") // vectors are passed on to Lucene, never compared
public record Topic(String id, String text, float @Nullable [] vector, Map<String, @Nullable Object> metadata) {
    public Topic(String id, String text, float @Nullable [] vector) {
        this(id, text, vector, Map.of());
    }

    public Topic(String id, String text) {
        this(id, text, null);
    }

    /** A copy with a vector that is written as JSON, such as {@code [0.1, 0.2]}. */
    public Topic withVector(String json) throws IOException {
        return new Topic(id, text, Columns.numbers(json, BadInputException::new), metadata);
    }

    /**
     * Reads one line: a JSON object if it starts with a brace, an id and a text if one tab parts them, or else a text.
     * A query with no id is named by the line's number.
     */
    public static Topic parse(String line, Place place, ReadOptions options) throws IOException {
        String text = line.replace("\uFEFF", "").strip();
        String number = Long.toString(place.line());
        if (text.startsWith("{")) {
            Document record = Columns.ofQueries(options).document(EmbeddedJson.object(text, place), place);
            return new Topic(
                    record.id().isEmpty() ? number : record.id(), record.text(), record.vector(), record.metadata());
        }
        String[] cells = text.split("\t", -1);
        return cells.length == 2 ? new Topic(cells[0].strip(), cells[1].strip()) : new Topic(number, text);
    }

    /** The file that {@link #readAll} reads. */
    public static Path fileOf(Path fileOrFolder) throws IOException {
        return Files.isDirectory(fileOrFolder) ? Folders.queries(fileOrFolder) : fileOrFolder;
    }

    /** Reads a file of queries, or those of a BEIR folder. A query with no id is named by its line number. */
    public static List<Topic> readAll(Path path, ReadOptions options) throws IOException {
        Path file = fileOf(path);
        List<Topic> topics = new ArrayList<>();
        Map<String, Document> seen = new HashMap<>();
        IOConsumer<Document> add = query -> {
            Document first = seen.putIfAbsent(query.id(), query);
            if (first != null) {
                String id = BadInputException.quote(query.id());
                throw query.error("duplicate query id " + id + ", first at " + first.place());
            }
            topics.add(new Topic(query.id(), query.text(), query.vector(), query.metadata()));
        };
        if (new Records(options, "", null, add).read(file) == 0) {
            throw new BadInputException(file, "holds no queries");
        }
        return topics;
    }
}
