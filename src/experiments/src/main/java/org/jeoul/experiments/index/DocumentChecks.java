package org.jeoul.experiments.index;

import java.io.IOException;
import java.nio.file.Path;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.BytesRefHash;
import org.apache.lucene.util.VectorUtil;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jspecify.annotations.Nullable;

/** Refuses the documents of one run that would spoil an index, at a cost of about 20 bytes and an id each. */
final class DocumentChecks {
    private final BytesRefHash ids = new BytesRefHash();
    private final NavigableMap<Integer, Path> fileFromOrdinal = new TreeMap<>();
    private long[] lines = new long[0];
    private final @Nullable DirectoryReader index;
    private int dimensions;
    private int replacing;

    /** @param index as it was before the run; null if it is new */
    DocumentChecks(@Nullable DirectoryReader index) {
        this.index = index;
        this.dimensions = index == null ? 0 : IndexFormat.dimensions(index);
    }

    /** How many of the documents have an id that the index had. */
    int replacing() {
        return replacing;
    }

    int count() {
        return ids.size();
    }

    void check(Document document) throws IOException {
        if (document.id().isEmpty() || document.id().length() > IndexFormat.MAX_ID_LENGTH) {
            throw document.error("an id must have 1 to " + IndexFormat.MAX_ID_LENGTH + " characters");
        }
        Term id = IndexFormat.idTerm(document.id());
        int ordinal = ids.add(id.bytes());
        if (ordinal < 0) {
            throw document.error("duplicate id " + BadInputException.quote(document.id()) + firstAt(-ordinal - 1));
        }
        remember(ordinal, document);
        if (index != null && Layout.firstWith(index, id) >= 0) {
            replacing++;
        }
        if (document.vector() != null) {
            checkVector(document, document.vector());
        }
    }

    private void remember(int ordinal, Document document) {
        Place place = document.place();
        lines = ArrayUtil.grow(lines, ordinal + 1);
        if (place != null) {
            lines[ordinal] = place.line();
            if (fileFromOrdinal.isEmpty()
                    || !fileFromOrdinal.lastEntry().getValue().equals(place.file())) {
                fileFromOrdinal.put(ordinal, place.file());
            }
        }
    }

    private String firstAt(int ordinal) {
        if (lines[ordinal] == 0) {
            return "";
        }
        Path file = Objects.requireNonNull(fileFromOrdinal.floorEntry(ordinal)).getValue();
        return ", first at " + new Place(file, lines[ordinal]);
    }

    private void checkVector(Document document, float[] vector) {
        dimensions = dimensions == 0 ? vector.length : dimensions;
        if (vector.length != dimensions) {
            throw document.error(
                    "the vector has " + vector.length + " dimensions, but earlier documents' have " + dimensions);
        }
        if (vector.length > IndexFormat.MAX_DIMENSIONS) {
            throw document.error(
                    "the vector has " + vector.length + " dimensions; the limit is " + IndexFormat.MAX_DIMENSIONS);
        }
        if (VectorUtil.isZeroVector(vector)) {
            throw document.error("the vector is all zeros, so it has no cosine");
        }
    }
}
