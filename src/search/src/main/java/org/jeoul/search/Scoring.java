package org.jeoul.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.TaskExecutor;
import org.apache.lucene.search.Weight;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.FixedBitSet;
import org.jeoul.similarity.FieldStatistics;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.Weighting;
import org.jspecify.annotations.Nullable;

/** A searcher with a similarity: decides, field by field, which model, statistics and lengths a score rests on. */
final class Scoring {
    /** Formulas are shared by the searchers of one reader, since vector lengths are costly. */
    private static final PerReader<Memo<IndexFormula.Key, IndexFormula>> SHARED = new PerReader<>();

    private static final int SHARED_FORMULAS = 8;
    private static final int REMEMBERED_FORMULAS = 256;

    private final IndexSearcher searcher;
    private final Similarity similarity;
    private final Memo<String, Optional<Model>> models = new Memo<>();
    private final Memo<String, LiveField> liveFields = new Memo<>();
    private final Memo<List<WeightedField>, IndexFormula> formulas = new Memo<>(REMEMBERED_FORMULAS);
    private final Memo<Integer, Deletions> deletions = new Memo<>();
    private volatile @Nullable ScoringView view;

    Scoring(IndexSearcher searcher, Similarity similarity) {
        this.searcher = searcher;
        this.similarity = similarity;
    }

    /** Returns the scoring that a query sees when it is given this searcher. */
    static Scoring of(IndexSearcher searcher) {
        return switch (searcher) {
            case ExactSearcher exact -> exact.scoring();
            case ScoringView view -> view.scoring();
            default -> new Scoring(searcher, searcher.getSimilarity());
        };
    }

    IndexSearcher searcher() {
        return searcher;
    }

    Similarity similarity() {
        return similarity;
    }

    IndexReader reader() {
        return searcher.getIndexReader();
    }

    PostingsCache cache() {
        return searcher instanceof ExactSearcher exact ? exact.getPostingsCache() : PostingsCache.shared();
    }

    /** Returns the field's model, or null under a similarity that we do not know. */
    @Nullable
    Model model(String field) throws IOException {
        return models.get(field, () -> Models.behind(similarity, field).map(Scoring::refuseFeedback))
                .orElse(null);
    }

    private static Model refuseFeedback(Model model) {
        if (model.feedback().isPresent()) {
            throw new IllegalStateException(
                    "model " + model + " expands queries, which takes the documents' text: search"
                            + " with model.withoutFeedback() and expand with org.jeoul.search.feedback.Rm3, or use a SearchIndex");
        }
        return model;
    }

    boolean isExactSearcher() {
        return searcher instanceof ExactSearcher;
    }

    /** Whether the model scores on true lengths and live documents. */
    boolean isExact(@Nullable Model model) {
        return isExactSearcher() && model != null && !model.isLucenePreset();
    }

    LiveField live(String field) throws IOException {
        return liveFields.get(field, () -> new LiveField(this, field));
    }

    /** Returns the deletions of a segment, or null if it has none. */
    @Nullable
    Deletions deletions(LeafReaderContext leaf) throws IOException {
        Bits live = leaf.reader().getLiveDocs();
        return live == null ? null : deletions.get(leaf.ord, () -> Deletions.of(leaf.reader(), live));
    }

    /** Returns the formula of a field, or of BM25F fields, whose first must have a {@link #model}. */
    IndexFormula formula(List<WeightedField> fields) throws IOException {
        return formulas.get(fields, () -> {
            Model model = Objects.requireNonNull(model(fields.getFirst().name()));
            if (isExact(model)) {
                IndexFormula.Key key = new IndexFormula.Key(model, fields, SegmentField.Figure.LENGTH);
                return SHARED.get(reader().getReaderCacheHelper(), () -> new Memo<>(SHARED_FORMULAS))
                        .get(key, () -> IndexFormula.of(key, this));
            }
            if (!isExactSearcher()) {
                model.checkPlainSearcher();
            }
            SegmentField.Figure length =
                    model.isLucenePreset() ? SegmentField.Figure.ROUNDED_LENGTH : SegmentField.Figure.STORED_LENGTH;
            return IndexFormula.of(new IndexFormula.Key(model, fields, length), this);
        });
    }

    /** Reads the figures of a field's documents, on the searcher's threads. */
    List<SingleFieldFormula> read(Weighting weighting, String field, SegmentField.Figure length) throws IOException {
        List<Callable<SingleFieldFormula>> tasks = new ArrayList<>();
        for (LeafReaderContext leaf : reader().leaves()) {
            SegmentField segment = length == SegmentField.Figure.LENGTH
                    ? live(field).segment(leaf.ord)
                    : new SegmentField(leaf.reader(), field);
            tasks.add(() -> SingleFieldFormula.of(weighting, segment, length));
        }
        // Only true lengths take long enough to be worth a hand-over.
        return (length == SegmentField.Figure.LENGTH ? searcher.getTaskExecutor() : new TaskExecutor(Runnable::run))
                .invokeAll(tasks);
    }

    FieldStatistics statistics(Model model, String field) throws IOException {
        if (isExact(model)) {
            return live(field).statistics();
        }
        CollectionStatistics stored = searcher.collectionStatistics(field);
        return FieldStatistics.of(stored != null ? stored : new CollectionStatistics(field, 1, 1, 1, 1));
    }

    /** Returns statistics whose N counts the documents with a token in any of the fields. */
    FieldStatistics statistics(Model model, List<WeightedField> fields) throws IOException {
        FieldStatistics fullest = statistics(model, fields.getFirst().name());
        for (WeightedField field : fields) {
            FieldStatistics other = statistics(model, field.name());
            fullest = other.documentsWithField() > fullest.documentsWithField() ? other : fullest;
        }
        if (!isExact(model)) {
            return fullest; // Lucene's statistics cannot tell the union; CombinedFieldQuery takes the largest too.
        }
        long documents = 0;
        for (LeafReaderContext leaf : reader().leaves()) {
            FixedBitSet any = new FixedBitSet(leaf.reader().maxDoc());
            for (WeightedField field : fields) {
                Figures lengths = live(field.name()).segment(leaf.ord).get(SegmentField.Figure.LENGTH);
                IntStream.range(0, lengths.size())
                        .filter(doc -> lengths.get(doc) > 0)
                        .forEach(any::set);
            }
            Bits live = leaf.reader().getLiveDocs();
            if (live != null) {
                live.applyMask(any, 0);
            }
            documents += any.cardinality();
        }
        return new FieldStatistics(fullest.documents(), documents, fullest.totalLength(), true, fullest.vocabulary());
    }

    /** Returns the weight of Lucene's own scorers for a rewritten query, under this scoring. */
    Weight luceneWeight(Query query, ScoreMode scoreMode, float boost) throws IOException {
        ScoringView current = view;
        if (current == null) {
            // Threads that race here make equal views, and each weight keeps its own.
            current = ScoringView.of(this);
            view = current;
        }
        return current.weightForOriginalLeaves(query, scoreMode, boost);
    }
}
