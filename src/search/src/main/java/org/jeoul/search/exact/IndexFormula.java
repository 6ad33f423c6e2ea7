package org.jeoul.search.exact;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.TaskExecutor;
import org.jeoul.similarity.Bm25Weighting;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.VectorNorm;
import org.jeoul.similarity.Weighting;

/** A model applied to some fields of one state of an index: its weighting, and a {@link LeafFormula} a segment. */
public final class IndexFormula {
    /**
     * Names the formula apart from the statistics, which a refresh changes.
     *
     * @param exact whether it rests on true lengths and live documents, not on what Lucene stores
     */
    public record Key(Model model, FieldGroup fields, boolean exact) {}

    private final Key key;
    private final Weighting weighting;
    private final List<? extends LeafFormula> leaves;

    private IndexFormula(Key key, Weighting weighting, List<? extends LeafFormula> leaves) {
        this.key = key;
        this.weighting = weighting;
        this.leaves = leaves;
    }

    /** Reads the segments' figures on the executor's threads. */
    static IndexFormula of(Key key, IndexStatistics statistics, TaskExecutor executor) throws IOException {
        if (!key.fields.isPlain()) {
            return bm25f(key, statistics, executor);
        }
        String field = key.fields.name(0);
        Weighting weighting = key.model.weighting(statistics.of(field, key.exact));
        List<SingleFieldFormula> leaves = read(key, weighting, field, statistics, executor);
        if (weighting.norm() != VectorNorm.NONE) {
            leaves = VectorLengths.normalise(statistics.reader(), field, weighting, leaves);
        }
        return new IndexFormula(key, weighting, leaves);
    }

    private static IndexFormula bm25f(Key key, IndexStatistics statistics, TaskExecutor executor) throws IOException {
        List<List<Bm25fFormula.Part>> parts = new ArrayList<>();
        statistics.reader().leaves().forEach(unused -> parts.add(new ArrayList<>()));
        for (FieldGroup.Member field : key.fields.members()) {
            Model model = field.b().isEmpty()
                    ? key.model
                    : key.model.with("b", field.b().getAsDouble());
            Bm25Weighting weighting = (Bm25Weighting) model.weighting(statistics.of(field.name(), key.exact));
            List<SingleFieldFormula> lengths = read(key, weighting, field.name(), statistics, executor);
            for (int ord = 0; ord < parts.size(); ord++) {
                parts.get(ord).add(new Bm25fFormula.Part(field, weighting, lengths.get(ord)));
            }
        }
        Weighting combined =
                ((Bm25Weighting) key.model.weighting(statistics.of(key.fields, key.exact))).ofNormalisedCounts();
        return new IndexFormula(
                key,
                combined,
                parts.stream().map(leaf -> new Bm25fFormula(combined, leaf)).toList());
    }

    private static List<SingleFieldFormula> read(
            Key key, Weighting weighting, String field, IndexStatistics statistics, TaskExecutor executor)
            throws IOException {
        SegmentField.Figure length = key.exact
                ? SegmentField.Figure.LENGTH
                : key.model.isLucenePreset() ? SegmentField.Figure.ROUNDED_LENGTH : SegmentField.Figure.STORED_LENGTH;
        List<Callable<SingleFieldFormula>> tasks = new ArrayList<>();
        for (LeafReaderContext leaf : statistics.reader().leaves()) {
            SegmentField segment =
                    key.exact ? statistics.live(field).segment(leaf.ord) : new SegmentField(leaf.reader(), field);
            tasks.add(() -> SingleFieldFormula.of(weighting, segment, length));
        }
        // Only true lengths take long enough to be worth a hand-over.
        return (key.exact ? executor : new TaskExecutor(Runnable::run)).invokeAll(tasks);
    }

    public Key key() {
        return key;
    }

    public FieldGroup fields() {
        return key.fields;
    }

    public Weighting weighting() {
        return weighting;
    }

    public LeafFormula leaf(int ord) {
        return leaves.get(ord);
    }

    /** Returns the sum of the squares of each live document's {@linkplain #weight weights}, in one pass over the postings. */
    public double[] squaredLengths(IndexReader reader) throws IOException {
        double[] sums = VectorLengths.sums(reader, fields().name(0), weighting, VectorNorm.L2, leaves, key.exact);
        for (LeafReaderContext leaf : reader.leaves()) {
            for (int doc = 0; doc < leaf.reader().maxDoc(); doc++) {
                double divisor = leaf(leaf.ord).vectorLength(doc);
                sums[leaf.docBase + doc] /= divisor * divisor;
            }
        }
        return sums;
    }

    /** Returns the signed weight of a term with this idf and this count in a live document of a segment. */
    public double weight(double idf, int count, int ord, int doc) {
        LeafFormula leaf = leaf(ord);
        return idf * weighting.tf(count, leaf.basis(doc)) / leaf.vectorLength(doc);
    }
}
