package org.jeoul.experiments.index;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TaskExecutor;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.util.BytesRef;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.korean.MinMatch;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.search.ExactSearcher;
import org.jeoul.search.PostingsCache;
import org.jeoul.search.WeightedField;
import org.jeoul.search.feedback.Rm3;
import org.jeoul.search.fusion.Fusion;
import org.jeoul.search.fusion.HybridSearch;
import org.jeoul.search.weights.TermVector;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.OkapiBM25Similarity;
import org.jspecify.annotations.Nullable;

/** Searches some fields of a {@link SearchIndex} under one model. Cheap to make, and safe to share between threads. */
public final class ModelSearcher {
    /** The most characters in a query. */
    public static final int MAX_QUERY_LENGTH = 1_000_000;

    /**
     * The library's own budget leaves most of the heap to a host program. Here searching is the main job, and a Korean
     * index needs about 800 bytes for each document.
     */
    private static final PostingsCache CACHE =
            new PostingsCache(Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 3));

    private final SearchIndex index;
    private final ExactSearcher searcher;
    private final Model model;
    private final List<WeightedField> fields;
    private final DirectoryReader reader;
    private final MinMatch minMatch;
    private final Filter filter;
    private final Map<Model, ModelSearcher> byQuery = new ConcurrentHashMap<>();
    private @Nullable TextQueries queries;

    ModelSearcher(
            SearchIndex index,
            DirectoryReader reader,
            Model model,
            List<WeightedField> fields,
            MinMatch minMatch,
            Filter filter) {
        this.index = index;
        this.searcher = new ExactSearcher(reader, model.withoutFeedback());
        searcher.setPostingsCache(CACHE);
        this.model = model;
        this.fields = fields;
        this.reader = reader;
        this.minMatch = minMatch;
        this.filter = filter;
    }

    /** A copy whose hits hold this many of a query's words. At first one is enough. */
    public ModelSearcher matching(MinMatch words) {
        return new ModelSearcher(index, reader, model, fields, words, filter);
    }

    /** A copy whose hits, by keywords and by vectors alike, pass this filter as well as any earlier one. */
    public ModelSearcher filtered(Filter more) {
        return more.conditions().isEmpty() ? this : withSameQueries(model, filter.and(more));
    }

    /** The searcher whose {@link #model} and {@link #lucene} score this text: this one, unless the model follows the query. */
    public ModelSearcher forQuery(String text) {
        Model fixed = model.forQuery(text);
        return fixed.equals(model) ? this : byQuery.computeIfAbsent(fixed, other -> withSameQueries(other, filter));
    }

    private ModelSearcher withSameQueries(Model other, Filter passing) {
        ModelSearcher sibling = new ModelSearcher(index, reader, other, fields, minMatch, passing);
        sibling.queries = queries();
        return sibling;
    }

    private synchronized TextQueries queries() {
        if (queries == null) {
            queries = new TextQueries(
                    index.analysis().analyzer(),
                    reader,
                    fields,
                    minMatch,
                    index.analysis().ranksOnEvidence(model));
        }
        return queries;
    }

    /** The same fields, operator and filter under another model. */
    public ModelSearcher under(Model other) {
        return new ModelSearcher(index, reader, other, fields, minMatch, filter);
    }

    public SearchIndex index() {
        return index;
    }

    public Model model() {
        return model;
    }

    public List<WeightedField> fields() {
        return fields;
    }

    /** The Lucene searcher underneath, which takes any query. */
    public ExactSearcher lucene() {
        return searcher;
    }

    /** The query for a text, which is never read as syntax; expanded, if the model asks for RM3. */
    public TextQuery query(String text) throws IOException {
        if (text.length() > MAX_QUERY_LENGTH) {
            throw new BadInputException(
                    "a query has " + text.length() + " characters; the limit is " + MAX_QUERY_LENGTH);
        }
        if (!(model instanceof OkapiBM25Similarity)
                && fields.stream().anyMatch(field -> field.b().isPresent())) {
            throw new BadInputException("a field can have a b of its own only under the model bm25");
        }
        TextQuery query;
        try {
            query = queries().of(text).within(index.passing(filter));
        } catch (IllegalArgumentException tooManyWords) {
            throw new BadInputException(String.valueOf(tooManyWords.getMessage()));
        }
        if (model.feedback().isEmpty()) {
            return query;
        }
        Rm3 feedback = new Rm3(model.feedback().get(), fields, this::countWords);
        BagOfWordsQuery expanded = feedback.expand(forQuery(text).searcher, query, query.terms());
        return query.expandedTo(expanded, minMatch.equals(MinMatch.ONE));
    }

    private Map<BytesRef, Integer> countWords(int doc) throws IOException {
        String text =
                index.storedText(doc, fields.stream().map(WeightedField::name).toList());
        return TermVector.countTokens(index.analysis().analyzer(), SearchIndex.CONTENTS, text);
    }

    /** The best {@code k} documents for a text. */
    public List<Hit> search(String text, int k) throws IOException {
        return search(new Topic("", text), k, null);
    }

    /**
     * The best {@code k} documents for a topic. If both it and the documents have vectors, the keyword ranking is fused
     * with the nearest neighbours, unless {@code fusion} is null.
     */
    public List<Hit> search(Topic topic, int k, @Nullable Fusion fusion) throws IOException {
        return search(topic, query(topic.text()), k, fusion);
    }

    /** The same, for a caller that already has the {@link #query} of the topic's text. */
    public List<Hit> search(Topic topic, TextQuery query, int k, @Nullable Fusion fusion) throws IOException {
        if (k < 1) {
            throw new BadInputException("k must be at least 1, not " + k);
        }
        ExactSearcher scoring = forQuery(topic.text()).searcher;
        float[] vector = topic.vector();
        HybridSearch hybrid = hybrid(topic, fusion);
        return hits(
                hybrid == null || vector == null
                        ? scoring.search(query, k)
                        : hybrid.search(scoring, query.withFilterExposed(), vector, k));
    }

    /** Explains the score of each hit that {@link #search(Topic, int, Fusion)} returns, in the same order. */
    public List<Explanation> explain(Topic topic, int k, @Nullable Fusion fusion) throws IOException {
        TextQuery query = query(topic.text());
        ExactSearcher scoring = forQuery(topic.text()).searcher;
        float[] vector = topic.vector();
        HybridSearch hybrid = hybrid(topic, fusion);
        if (hybrid != null && vector != null) {
            return hybrid.explain(scoring, query.withFilterExposed(), vector, k);
        }
        List<Explanation> explanations = new ArrayList<>();
        for (Hit hit : search(topic, query, k, null)) {
            explanations.add(scoring.explain(query.terms(), hit.doc()));
        }
        return explanations;
    }

    /** Null if there is nothing to fuse. */
    private @Nullable HybridSearch hybrid(Topic topic, @Nullable Fusion fusion) {
        float[] vector = topic.vector();
        if (fusion == null || vector == null || !index.hasVectors()) {
            return null;
        }
        HybridSearch hybrid = new HybridSearch(SearchIndex.VECTOR, fusion);
        try {
            hybrid.check(reader, vector);
        } catch (IllegalArgumentException e) {
            throw new BadInputException("query " + BadInputException.quote(topic.id()) + ": " + e.getMessage());
        }
        if (!fusion.weights().isEmpty() && fusion.weights().size() != 2) {
            throw new BadInputException("a hybrid search takes two weights, for the keywords and the vectors, not "
                    + fusion.weights().size());
        }
        return hybrid;
    }

    /** The same for many topics, on all cores. */
    public List<List<Hit>> searchAll(List<Topic> topics, int k, @Nullable Fusion fusion) throws IOException {
        List<Callable<List<Hit>>> searches = new ArrayList<>();
        topics.forEach(topic -> searches.add(() -> search(topic, k, fusion)));
        return new TaskExecutor(ForkJoinPool.commonPool()).invokeAll(searches);
    }

    /** Puts ids to the results of {@link #lucene}. */
    public List<Hit> hits(TopDocs top) throws IOException {
        List<Hit> hits = new ArrayList<>(top.scoreDocs.length);
        for (ScoreDoc found : top.scoreDocs) {
            hits.add(new Hit(found.doc, index.id(found.doc), found.score));
        }
        return hits;
    }

    /** The arithmetic of a document's keyword score. */
    public Explanation explain(String text, int doc) throws IOException {
        return forQuery(text).explain(query(text), doc);
    }

    /** The same for a query that {@link #forQuery} has made. */
    public Explanation explain(TextQuery query, int doc) throws IOException {
        Explanation score = searcher.explain(query.terms(), doc);
        if (!score.isMatch()) {
            return score;
        }
        if (!passes(query.condition(), doc)) {
            return Explanation.noMatch("the document holds parts of the query, but too few of its whole words");
        }
        return passes(index.passing(filter), doc)
                ? score
                : Explanation.noMatch("the document does not pass the filter");
    }

    private boolean passes(@Nullable Query condition, int doc) throws IOException {
        return condition == null
                || searcher.explain(new ConstantScoreQuery(condition), doc).isMatch();
    }

    /** Finds where a query matches in documents. */
    public Highlighter highlighter(Query query) throws IOException {
        return new Highlighter(this, query);
    }
}
