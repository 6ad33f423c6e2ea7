package org.jeoul.search.weights;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MultiBits;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.jeoul.search.ExactSearcher;
import org.jeoul.search.FieldWeights;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Weighting;

/**
 * The weights that a searcher's model gives the terms of one field, read from the postings. They follow the searcher's
 * view of the index, so after a refresh make a new one from the new searcher. Safe to share between threads.
 *
 * <pre>{@code
 * TermWeights weights = new TermWeights(new ExactSearcher(reader, Models.parse("sklearn")), "text");
 * List<TermVector.Entry> keywords = weights.vector(doc).heaviest(10);
 * List<ScoreDoc> nearest = weights.similar(doc, 10);
 * }</pre>
 */
public final class TermWeights {
    private final IndexReader reader;
    private final String field;
    private final FieldWeights weights;
    private final Neighbours neighbours;

    /** The searcher's similarity for the field must be a {@link Model}. */
    public TermWeights(ExactSearcher searcher, String field) throws IOException {
        this.reader = searcher.getIndexReader();
        this.field = field;
        this.weights = searcher.weighting(field);
        this.neighbours = new Neighbours(searcher, field, weights);
    }

    /** Returns one live document's vector; for several, {@link #vectors} is faster. */
    public TermVector vector(int doc) throws IOException {
        return vectors(doc).getFirst();
    }

    /**
     * Returns the vectors of some live documents, in the order asked. It takes one walk over the terms of each segment
     * that holds one of them; for most of an index, {@link #matrix} is faster.
     */
    public List<TermVector> vectors(int... docs) throws IOException {
        Bits live = MultiBits.getLiveDocs(reader);
        TreeMap<Integer, NavigableMap<BytesRef, Integer>> counts = new TreeMap<>();
        for (int doc : docs) {
            if (doc < 0 || doc >= reader.maxDoc() || (live != null && !live.get(doc))) {
                throw new IllegalArgumentException("no live document has the number " + doc);
            }
            counts.put(doc, new TreeMap<>());
        }
        for (LeafReaderContext leaf : reader.leaves()) {
            count(
                    leaf,
                    counts.subMap(
                            leaf.docBase, true, leaf.docBase + leaf.reader().maxDoc(), false));
        }
        List<TermVector> vectors = new ArrayList<>();
        for (int doc : docs) {
            Known known = known(Objects.requireNonNull(counts.get(doc)));
            vectors.add(known.weighted(i -> weights.weight(known.idfs[i], known.counts[i], doc)));
        }
        return vectors;
    }

    private void count(LeafReaderContext leaf, NavigableMap<Integer, NavigableMap<BytesRef, Integer>> counts)
            throws IOException {
        int[] wanted =
                counts.keySet().stream().mapToInt(doc -> doc - leaf.docBase).toArray();
        List<NavigableMap<BytesRef, Integer>> found = List.copyOf(counts.values());
        TermsEnum terms = Terms.getTerms(leaf.reader(), field).iterator();
        PostingsEnum postings = null;
        while (wanted.length > 0 && terms.next() != null) {
            postings = terms.postings(postings, PostingsEnum.FREQS);
            for (int next = 0; next < wanted.length; ) {
                int doc = postings.docID() < wanted[next] ? postings.advance(wanted[next]) : postings.docID();
                int index = Arrays.binarySearch(wanted, next, wanted.length, doc);
                if (index >= 0) {
                    found.get(index).put(BytesRef.deepCopyOf(terms.term()), postings.freq());
                }
                next = index >= 0 ? index + 1 : -index - 1;
            }
        }
    }

    /**
     * Weighs new text like a document, as scikit-learn's {@code transform} does. Terms that no live document holds, or
     * that the model prunes, leave before anything is computed.
     */
    public TermVector vector(Analyzer analyzer, String text) throws IOException {
        Known known = known(TermVector.countTokens(analyzer, field, text));
        Weighting formula = weights.weighting();
        double basis = formula.basis().of(Arrays.stream(known.counts).summaryStatistics());
        IntToDoubleFunction unscaled = i -> known.idfs[i] * formula.tf(known.counts[i], basis);
        double norm = formula.norm()
                .of(IntStream.range(0, known.counts.length)
                        .mapToDouble(unscaled)
                        .map(formula.norm()::summand)
                        .sum());
        return known.weighted(i -> unscaled.applyAsDouble(i) / norm);
    }

    /** Returns the {@code k} other documents nearest to one, as {@link #similar(TermVector, int)} does. */
    public List<ScoreDoc> similar(int doc, int k) throws IOException {
        Largest.checkCount(k);
        return similar(vector(doc), Math.min(k, reader.maxDoc()) + 1).stream()
                .filter(hit -> hit.doc != doc)
                .limit(k)
                .toList();
    }

    /**
     * Returns the {@code k} documents nearest to a vector that this object made, each scored by the cosine of the two
     * vectors, whatever norm the model has. Documents with a cosine of 0 are left out; ties come in document order.
     */
    public List<ScoreDoc> similar(TermVector vector, int k) throws IOException {
        Largest.checkCount(k);
        return neighbours.nearest(vector, k);
    }

    /**
     * Turns the field's postings into a row for each live document, in time linear in their number. The heap holds a
     * few numbers a document; terms and cells go to temporary files, which closing the matrix deletes.
     *
     * @param scratch for those files, which take about five bytes a posting
     */
    public DocumentTermMatrix matrix(Directory scratch) throws IOException {
        return new DocumentTermMatrix(reader, field, weights, scratch, Transposer.MIN_BLOCK_CELLS);
    }

    private Known known(NavigableMap<BytesRef, Integer> counts) throws IOException {
        List<BytesRef> terms = new ArrayList<>();
        DoubleStream.Builder idfs = DoubleStream.builder();
        for (BytesRef term : counts.keySet()) {
            long docFreq = weights.docFreq(term);
            if (docFreq > 0) {
                terms.add(term);
                idfs.add(weights.weighting().idf(docFreq));
            }
        }
        return new Known(
                terms,
                terms.stream().mapToInt(counts::get).toArray(),
                idfs.build().toArray());
    }

    /** Those of a text's terms that are in the model's vocabulary. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Known(List<BytesRef> terms, int[] counts, double[] idfs) {
        TermVector weighted(IntToDoubleFunction weight) {
            return new TermVector(
                    terms::get,
                    counts,
                    IntStream.range(0, counts.length).mapToDouble(weight).toArray());
        }
    }
}
