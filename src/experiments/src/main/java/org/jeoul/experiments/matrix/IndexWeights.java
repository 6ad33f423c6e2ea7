package org.jeoul.experiments.matrix;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.IOConsumer;
import org.jeoul.experiments.index.Hit;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.ScratchDirectory;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.search.WeightedField;
import org.jeoul.search.weights.DocumentTermMatrix;
import org.jeoul.search.weights.TermVector;
import org.jeoul.search.weights.TermWeights;

/** {@link TermWeights} on a {@link SearchIndex}, whose documents have ids and texts. It sees words only. */
public final class IndexWeights {
    private final SearchIndex index;
    private final String field;
    private final TermWeights weights;
    private final long postings;

    /** Takes the searcher's model and its field, of which there must be one. */
    public IndexWeights(ModelSearcher searcher) throws IOException {
        WeightedField first = searcher.fields().getFirst();
        if (!searcher.fields().equals(List.of(new WeightedField(first.name(), 1)))) {
            throw new BadInputException("term weights come from one field, with no weight or b of its own");
        }
        this.index = searcher.index();
        this.field = first.name();
        // There is no query, so options for long ones do not apply.
        this.weights = new TermWeights(searcher.forQuery("").lucene(), field);
        this.postings = searcher.lucene().getIndexReader().getSumDocFreq(field);
    }

    /** The vector of the document that has this id. */
    public TermVector ofDocument(String id) throws IOException {
        return weights.vector(index.doc(id));
    }

    /** The vector of new text. */
    public TermVector ofText(String text) throws IOException {
        return weights.vector(index.analysis().analyzer(), text);
    }

    /** The {@code k} other documents nearest to one, scored by cosine. */
    public List<Hit> similarToDocument(String id, int k) throws IOException {
        return hits(weights.similar(index.doc(id), k));
    }

    /** The {@code k} documents nearest to new text, scored by cosine. */
    public List<Hit> similarToText(String text, int k) throws IOException {
        return hits(weights.similar(ofText(text), k));
    }

    private List<Hit> hits(List<ScoreDoc> nearest) throws IOException {
        List<Hit> hits = new ArrayList<>();
        for (ScoreDoc hit : nearest) {
            hits.add(new Hit(hit.doc, index.id(hit.doc), hit.score));
        }
        return hits;
    }

    /** Builds the document-term matrix in a temporary folder, for the length of one action. */
    public void withMatrix(IOConsumer<DocumentTermMatrix> action) throws IOException {
        try (Directory scratch = ScratchDirectory.forLength(postings);
                DocumentTermMatrix matrix = weights.matrix(scratch)) {
            action.accept(matrix);
        }
    }

    SearchIndex index() {
        return index;
    }

    String text(int doc) throws IOException {
        return index.storedText(doc, List.of(field));
    }
}
