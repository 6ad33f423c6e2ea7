package org.jeoul.search.plan;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.util.BytesRef;
import org.jeoul.search.exact.DocFreqs;
import org.jeoul.search.exact.FieldGroup;
import org.jeoul.search.exact.Scoring;
import org.jeoul.search.topk.ImpactCache;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.OkapiBM25Similarity;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a bag-of-words query.
 *
 * @param similarity replaces the searcher's, if given
 * @param cache replaces the searcher's, if given
 */
public record Bag(
        List<Clause> clauses,
        @Nullable Similarity similarity,
        @Nullable ImpactCache cache) {
    /**
     * One token.
     *
     * @param count how often the query has it
     * @param boost the sum of the boosts of those occurrences
     * @param optional whether it only adds to the score of documents that are hits without it
     */
    public record Clause(FieldGroup fields, BytesRef token, int count, float boost, boolean optional) {
        Clause boostedBy(float factor) {
            return factor == 1
                    ? this
                    : new Clause(fields, token, count, Math.min(factor * boost, Float.MAX_VALUE), optional);
        }
    }

    /** Converts between bags and the public query that holds one, which this package cannot name. */
    public interface Queries {
        /** Returns the bag of a query, or null for any other kind of query. */
        @Nullable
        Bag read(Query query);

        /** Returns a query of single occurrences in single fields, in which a repeated token is counted. */
        Query write(List<Clause> occurrences);
    }

    /** Returns the clauses as the models score them: split by field except for BM25F, and within the vocabulary. */
    List<Clause> scoredClauses(Scoring scoring) throws IOException {
        List<Clause> scored = new ArrayList<>(clauses.size());
        DocFreqs vocabulary = new DocFreqs(scoring);
        for (Clause clause : clauses) {
            if (clause.fields.isPlain() || isBm25f(clause.fields, scoring)) {
                if (!vocabulary.isPruned(clause.fields, clause.token)) {
                    scored.add(clause);
                }
                continue;
            }
            for (FieldGroup.Member field : clause.fields.members()) {
                if (field.b().isPresent()) {
                    throw new IllegalArgumentException(
                            "the b of field " + field + " needs the model bm25 on all the fields");
                }
                FieldGroup alone = FieldGroup.of(field.name());
                if (!vocabulary.isPruned(alone, clause.token)) {
                    scored.add(new Clause(alone, clause.token, clause.count, clause.boost, clause.optional)
                            .boostedBy(field.weight()));
                }
            }
        }
        return scored;
    }

    private static boolean isBm25f(FieldGroup fields, Scoring scoring) {
        Model first = scoring.model(fields.name(0));
        return first instanceof OkapiBM25Similarity
                && fields.members().stream().allMatch(field -> first.equals(scoring.model(field.name())));
    }
}
