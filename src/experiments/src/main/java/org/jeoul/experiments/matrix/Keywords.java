package org.jeoul.experiments.matrix;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.util.IOConsumer;
import org.jeoul.search.weights.TermVector;

/**
 * One document's heaviest terms, heaviest first. Terms of equal weight come in code point order.
 *
 * @param id the document's
 */
public record Keywords(String id, List<Keyword> keywords) {
    /**
     * A term with its count and weight in the document.
     *
     * @param word the term or, if that is the stem of a Korean verb or adjective, its dictionary form
     */
    public record Keyword(String term, String word, int count, double weight) {}

    /** At most {@code k} keywords of the document that has this id. */
    public static Keywords of(IndexWeights weights, String id, int k) throws IOException {
        List<TermVector.Entry> heaviest = weights.ofDocument(id).heaviest(k);
        return named(weights, readableWords(weights), weights.index().doc(id), heaviest);
    }

    /** Streams at most {@code k} keywords of every document, in the index's order. */
    public static void forEach(IndexWeights weights, int k, IOConsumer<Keywords> action) throws IOException {
        ReadableWords words = readableWords(weights);
        Batches<Keywords> batches = new Batches<>(action);
        weights.withMatrix(matrix -> matrix.forEachRow((doc, columns, vector) -> {
            List<TermVector.Entry> heaviest = vector.heaviest(k);
            batches.add(heaviest.size(), () -> named(weights, words, doc, heaviest));
        }));
        batches.flush();
    }

    private static ReadableWords readableWords(IndexWeights weights) throws IOException {
        return new ReadableWords(weights.index().analysis().analyzer());
    }

    private static Keywords named(
            IndexWeights weights, ReadableWords readable, int doc, List<TermVector.Entry> heaviest) throws IOException {
        List<String> words = readable.of(heaviest, () -> weights.text(doc));
        List<Keyword> keywords = new ArrayList<>(heaviest.size());
        for (TermVector.Entry entry : heaviest) {
            keywords.add(new Keyword(entry.term(), words.get(keywords.size()), entry.count(), entry.weight()));
        }
        return new Keywords(weights.index().id(doc), keywords);
    }
}
