package org.jeoul.experiments.corpus;

import java.util.Collections;
import java.util.Map;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jspecify.annotations.Nullable;

/**
 * One document of a corpus.
 *
 * @param title empty if there is none
 * @param vector from the user's own embedding model, if any
 * @param place where it was read, if from a file
 * @param metadata the record's other keys; see {@link Metadata}
 * @param source the name of its file, if the id was made from that and so lasts only until the file is edited; null
 *     for a record that has its own id, and for a pipe
 */
@SuppressWarnings("ArrayRecordComponent") // vectors are passed on to Lucene, never compared
public record Document(
        String id,
        String title,
        String text,
        float @Nullable [] vector,
        @Nullable Place place,
        Map<String, @Nullable Object> metadata,
        @Nullable String source) {
    public Document(String id, String title, String text, float @Nullable [] vector, @Nullable Place place) {
        this(id, title, text, vector, place, Map.of(), null);
    }

    public Document(String id, String text) {
        this(id, "", text);
    }

    public Document(String id, String title, String text) {
        this(id, title, text, null, null);
    }

    Document withId(String id) {
        return new Document(id, title, text, vector, place, metadata, source);
    }

    public Document withVector(float... vector) {
        return new Document(id, title, text, vector, place, metadata, source);
    }

    public Document withMetadata(Map<String, ? extends @Nullable Object> metadata) {
        return new Document(id, title, text, vector, place, Collections.unmodifiableMap(metadata), source);
    }

    public Document withSource(@Nullable String source) {
        return new Document(id, title, text, vector, place, metadata, source);
    }

    /** Title and text, on a line each. */
    public String contents() {
        return title.isEmpty() ? text : title + "\n" + text;
    }

    /** Roughly its size in characters, counting two for each number of the vector. */
    public long length() {
        long numbers = vector == null ? 0 : vector.length;
        return id.length() + title.length() + text.length() + 2 * numbers + Metadata.length(metadata);
    }

    /** An exception that blames this document, by its place if it has one. */
    public BadInputException error(String cause) {
        return place != null
                ? place.error(cause)
                : new BadInputException("document " + BadInputException.quote(id) + ": " + cause);
    }
}
