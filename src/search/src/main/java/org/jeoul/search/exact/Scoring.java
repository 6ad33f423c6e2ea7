package org.jeoul.search.exact;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MultiReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.PerFieldSimilarityWrapper;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOSupplier;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.jspecify.annotations.Nullable;

/** A searcher with a similarity: decides, field by field, which model, statistics and lengths a score rests on. */
public final class Scoring {
    /** Formulas are shared by the searchers of one reader, since vector lengths are costly. */
    private static final PerReader<Memo<IndexFormula.Key, IndexFormula>> SHARED = new PerReader<>();

    /** The same for readers that cannot tell when they close, such as a {@link MultiReader}. */
    private static final Map<IndexReader, Memo<IndexFormula.Key, IndexFormula>> SHARED_WEAKLY =
            Collections.synchronizedMap(new WeakHashMap<>());

    private static final int SHARED_FORMULAS = 8;
    private static final int REMEMBERED_FORMULAS = 256;

    private final IndexSearcher searcher;
    private final Similarity similarity;
    private final boolean exact;
    private final IndexStatistics statistics;
    private final Map<String, Optional<Model>> models = new ConcurrentHashMap<>();
    private final Memo<FieldGroup, IndexFormula> formulas = new Memo<>(REMEMBERED_FORMULAS);

    private Scoring(IndexSearcher searcher, Similarity similarity, boolean exact, IndexStatistics statistics) {
        this.searcher = searcher;
        this.similarity = similarity;
        this.exact = exact;
        this.statistics = statistics;
    }

    /** Scores our models on true lengths and live documents. */
    public static Scoring exact(IndexSearcher searcher, Similarity similarity) {
        IndexSearcher stored = new IndexSearcher(searcher.getTopReaderContext());
        return new Scoring(searcher, similarity, true, new IndexStatistics(stored));
    }

    /** Scores on the searcher's own statistics and norms. */
    public static Scoring plain(IndexSearcher searcher) {
        return new Scoring(searcher, searcher.getSimilarity(), false, new IndexStatistics(searcher));
    }

    public Scoring withSimilarity(Similarity other) {
        return new Scoring(searcher, other, exact, statistics);
    }

    public IndexSearcher searcher() {
        return searcher;
    }

    public Similarity similarity() {
        return similarity;
    }

    public List<LeafReaderContext> leaves() {
        return searcher.getLeafContexts();
    }

    IndexStatistics statistics() {
        return statistics;
    }

    /** Returns the deletions of a segment, or null if it has none. */
    public @Nullable Deletions deletions(LeafReaderContext leaf) throws IOException {
        return statistics.deletions(leaf);
    }

    /** Returns the field's model, or null under a similarity that we do not know. */
    public @Nullable Model model(String field) {
        return models.computeIfAbsent(
                        field, unused -> Models.behind(similarity, field).map(Scoring::refuseFeedback))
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

    /** Whether the field is scored on true lengths and live documents. */
    public boolean isExact(String field) {
        Model model = exact ? model(field) : null;
        return model != null && !model.isLucenePreset();
    }

    /** Whether some field may have an {@linkplain #isExact exact} model that passes a test. */
    public boolean anyModel(Predicate<Model> test) {
        return exact
                && (similarity instanceof PerFieldSimilarityWrapper
                        || (isExact("") && test.test(Objects.requireNonNull(model("")))));
    }

    /** Returns the formula of some fields, whose first must have a {@link #model}. */
    public IndexFormula formula(FieldGroup fields) throws IOException {
        return formulas.get(fields, () -> {
            Model model = Objects.requireNonNull(model(fields.name(0)));
            IndexFormula.Key key = new IndexFormula.Key(model, fields, isExact(fields.name(0)));
            IOSupplier<IndexFormula> formula = () -> IndexFormula.of(key, statistics, searcher.getTaskExecutor());
            if (key.exact()) {
                return sharedFormulas().get(key, formula);
            }
            model.checkPlainSearcher();
            return formula.get();
        });
    }

    private Memo<IndexFormula.Key, IndexFormula> sharedFormulas() {
        IndexReader reader = searcher.getIndexReader();
        boolean immutable = leaves().stream().allMatch(leaf -> leaf.reader().getReaderCacheHelper() != null);
        return reader.getReaderCacheHelper() == null && immutable
                ? SHARED_WEAKLY.computeIfAbsent(reader, unused -> new Memo<>(SHARED_FORMULAS))
                : SHARED.get(reader.getReaderCacheHelper(), () -> new Memo<>(SHARED_FORMULAS));
    }

    /** Answers {@link IndexSearcher#collectionStatistics}. */
    public @Nullable CollectionStatistics collectionStatistics(String field) throws IOException {
        return isExact(field)
                ? statistics.live(field).collectionStatistics()
                : statistics.stored().collectionStatistics(field);
    }

    /** Answers {@link IndexSearcher#termStatistics}. */
    public TermStatistics termStatistics(Term term, int docFreq, long totalFreq) throws IOException {
        return isExact(term.field())
                ? statistics.live(term.field()).termStatistics(term, docFreq, totalFreq)
                : statistics.stored().termStatistics(term, docFreq, totalFreq);
    }

    /** Returns how many deleted documents {@link #termStatistics} takes out of a term's figure. */
    public int deletedDocFreq(Term term) throws IOException {
        return isExact(term.field())
                ? (int) statistics.live(term.field()).deleted(term).documents()
                : 0;
    }

    /** Returns the n of a token from Lucene's statistics. They cannot tell a union of fields, so the largest stands in. */
    public long docFreq(FieldGroup fields, BytesRef token, StoredFrequencies stored) throws IOException {
        long largest = 0;
        for (int field = 0; field < fields.size(); field++) {
            if (stored.docFreq(field) > 0) {
                Term term = new Term(fields.name(field), token);
                TermStatistics known = termStatistics(term, stored.docFreq(field), stored.totalFreq(field));
                largest = Math.max(largest, known != null && LiveField.isLive(known) ? known.docFreq() : 0);
            }
        }
        return largest;
    }
}
