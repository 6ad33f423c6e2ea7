package org.jeoul.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.util.Bits;
import org.jeoul.similarity.Basis;
import org.jeoul.similarity.Bm25Weighting;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.VectorNorm;
import org.jeoul.similarity.Weighting;

/** A model applied to some fields of one state of an index: its weighting, and a {@link LeafFormula} a segment. */
final class IndexFormula {
    /** Names the formula apart from the statistics, which a refresh changes. */
    record Key(Model model, List<WeightedField> fields, SegmentField.Figure length) {}

    private static final int SMALL_COUNTS = 8;

    final Key key;
    final Weighting weighting;
    private final List<LeafFormula> leaves;

    private IndexFormula(Key key, Weighting weighting, List<LeafFormula> leaves) {
        this.key = key;
        this.weighting = weighting;
        this.leaves = leaves;
    }

    LeafFormula leaf(int ord) {
        return leaves.get(ord);
    }

    static IndexFormula of(Key key, Scoring scoring) throws IOException {
        WeightedField first = key.fields.getFirst();
        if (key.fields.size() > 1 || !first.isPlain()) {
            return bm25f(key, scoring);
        }
        Weighting weighting = key.model.weighting(scoring.statistics(key.model, first.name()));
        List<SingleFieldFormula> leaves = scoring.read(weighting, first.name(), key.length);
        if (weighting.norm() != VectorNorm.NONE) {
            leaves = normalise(scoring.reader(), first.name(), weighting, leaves);
        }
        return new IndexFormula(key, weighting, List.copyOf(leaves));
    }

    /** A vector's length depends on the idf of all its terms, so every refresh needs this pass over the postings. */
    private static List<SingleFieldFormula> normalise(
            IndexReader reader, String field, Weighting weighting, List<SingleFieldFormula> leaves) throws IOException {
        VectorNorm norm = weighting.norm();
        double[] sums = new double[reader.maxDoc()];
        // Where the tf depends on the count alone, nearly all of a term's postings add one of a few values.
        double[] bySmallCount = new double[weighting.basis() == Basis.NONE ? SMALL_COUNTS : 0];
        LivePostings postings = new LivePostings(reader, field);
        while (postings.nextTerm()) {
            if (!weighting.keeps(postings.term(), postings.size())) {
                continue;
            }
            double idf = weighting.idf(postings.size());
            Arrays.setAll(bySmallCount, count -> norm.summand(idf * weighting.tf(count, 1)));
            for (int i = 0; i < postings.size(); ) {
                LeafReaderContext leaf = reader.leaves().get(ReaderUtil.subIndex(postings.doc(i), reader.leaves()));
                LeafFormula formula = leaves.get(leaf.ord);
                int end = leaf.docBase + leaf.reader().maxDoc();
                for (; i < postings.size() && postings.doc(i) < end; i++) {
                    int doc = postings.doc(i);
                    int freq = postings.freq(i);
                    sums[doc] += freq < bySmallCount.length
                            ? bySmallCount[freq]
                            : norm.summand(idf * weighting.tf(freq, formula.basis(doc - leaf.docBase)));
                }
            }
        }
        List<SingleFieldFormula> normalised = new ArrayList<>();
        for (LeafReaderContext leaf : reader.leaves()) {
            Bits live = leaf.reader().getLiveDocs();
            double[] lengths = new double[leaf.reader().maxDoc()];
            Arrays.setAll(
                    lengths,
                    doc -> live == null || live.get(doc)
                            ? norm.of(sums[leaf.docBase + doc])
                            : Double.POSITIVE_INFINITY);
            normalised.add(leaves.get(leaf.ord).normalisedBy(lengths));
        }
        return normalised;
    }

    private static IndexFormula bm25f(Key key, Scoring scoring) throws IOException {
        List<LeafReaderContext> segments = scoring.reader().leaves();
        List<List<Bm25fFormula.Part>> parts = new ArrayList<>();
        segments.forEach(unused -> parts.add(new ArrayList<>()));
        for (WeightedField field : key.fields) {
            Model model = field.b().isEmpty()
                    ? key.model
                    : key.model.with("b", field.b().getAsDouble());
            Bm25Weighting weighting = (Bm25Weighting) model.weighting(scoring.statistics(model, field.name()));
            List<SingleFieldFormula> lengths = scoring.read(weighting, field.name(), key.length);
            for (int ord = 0; ord < segments.size(); ord++) {
                parts.get(ord).add(new Bm25fFormula.Part(field, weighting, lengths.get(ord)));
            }
        }
        Weighting combined =
                ((Bm25Weighting) key.model.weighting(scoring.statistics(key.model, key.fields))).ofNormalisedCounts();
        return new IndexFormula(
                key,
                combined,
                parts.stream()
                        .<LeafFormula>map(leaf -> new Bm25fFormula(combined, leaf))
                        .toList());
    }
}
