package org.jeoul.engine;

import java.util.function.UnaryOperator;
import org.apache.lucene.search.similarities.PerFieldSimilarityWrapper;
import org.apache.lucene.search.similarities.Similarity;
import org.jeoul.similarity.Models;

/**
 * An index's similarities, with ours freed from the engine's guard against negative scores, which they never give. The
 * guard would hide their class from the fast path, and their vectorized scorers from Lucene.
 */
public final class FieldSimilarities extends PerFieldSimilarityWrapper {
    private final Similarity mapped;
    private final UnaryOperator<Similarity> unguard;
    private final String query;

    /** Takes the engine's similarity, and the way to look behind its guard. */
    public FieldSimilarities(Similarity mapped, UnaryOperator<Similarity> unguard) {
        this(mapped, unguard, "");
    }

    private FieldSimilarities(Similarity mapped, UnaryOperator<Similarity> unguard, String query) {
        this.mapped = mapped;
        this.unguard = unguard;
        this.query = query;
    }

    /** Returns the similarities that score this text. */
    FieldSimilarities forQuery(String text) {
        return new FieldSimilarities(mapped, unguard, text);
    }

    @Override
    public Similarity get(String field) {
        Similarity guarded = mapped instanceof PerFieldSimilarityWrapper perField ? perField.get(field) : mapped;
        Similarity bare = unguard.apply(guarded);
        if (bare instanceof ModelSimilarity ours) {
            return ours.forQuery(query);
        }
        return Models.behind(bare, field).isPresent() ? bare : guarded;
    }
}
