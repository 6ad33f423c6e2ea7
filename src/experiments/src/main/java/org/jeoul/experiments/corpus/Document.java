package org.jeoul.experiments.corpus;

import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jspecify.annotations.Nullable;

/**
 * One document of a corpus.
 *
 * @param title empty if there is none
 * @param vector from the user's own embedding model, if any
 * @param place where it was read, if from a file
 */
@SuppressWarnings("ArrayRecordComponent") // vectors are passed on to Lucene, never compared
public record Document(
        String id,
        String title,
        String text,
        float @Nullable [] vector,
        @Nullable Place place) {
    public Document(String id, String text) {
        this(id, "", text);
    }

    public Document(String id, String title, String text) {
        this(id, title, text, null, null);
    }

    public Document withVector(float... vector) {
        return new Document(id, title, text, vector, place);
    }

    /** Title and text, on a line each. */
    public String contents() {
        return title.isEmpty() ? text : title + "\n" + text;
    }

    /** Its size in characters, counting two for each number of the vector. */
    public long length() {
        return (long) id.length() + title.length() + text.length() + (vector == null ? 0 : 2L * vector.length);
    }

    /** An exception that blames this document, by its place if it has one. */
    public BadInputException error(String cause) {
        return place != null
                ? place.error(cause)
                : new BadInputException("document " + BadInputException.quote(id) + ": " + cause);
    }
}
