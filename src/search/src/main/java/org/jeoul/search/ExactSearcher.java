package org.jeoul.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.Collector;
import org.apache.lucene.search.CollectorManager;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.SearcherFactory;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.search.TaskExecutor;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.Weight;
import org.apache.lucene.search.similarities.Similarity;
import org.jeoul.search.exact.Scoring;
import org.jeoul.search.plan.Plan;
import org.jeoul.search.plan.Planner;
import org.jeoul.search.plan.Rewriter;
import org.jeoul.search.topk.FrequentTerms;
import org.jspecify.annotations.Nullable;

/**
 * An {@link IndexSearcher} whose scores equal the model's formula, on any index and with no reindexing.
 *
 * <p>It scores on true lengths where Lucene's norms are rounded, and counts live documents only, so that a score does
 * not depend on segments, merges, updates or deletions. It also supplies what some models need beyond a Similarity's
 * reach, such as cosine norms. The Lucene presets, and similarities that are not ours, score as under a plain searcher.
 *
 * <p>A query whose score is a sum over terms takes a faster {@linkplain #path path} than Lucene's scorers.
 *
 * <p>A searcher is cheap. Work on a segment is done when first needed, shared between searchers and threads, and
 * released when the segment closes. To use it with a {@link SearcherManager}, return one from a
 * {@link SearcherFactory}.
 */
public final class ExactSearcher extends IndexSearcher {
    private volatile Planner planner;
    private volatile PostingsCache postingsCache = PostingsCache.shared();

    /** Searches on the calling thread. */
    public ExactSearcher(IndexReader reader, Similarity similarity) {
        this(reader, similarity, null);
    }

    /** Searches the segments of each query concurrently, if there is an executor. */
    public ExactSearcher(IndexReader reader, Similarity similarity, @Nullable Executor executor) {
        super(reader, executor);
        super.setSimilarity(similarity);
        this.planner = newPlanner(Scoring.exact(this, similarity));
    }

    @Override
    public void setSimilarity(Similarity similarity) {
        super.setSimilarity(similarity);
        this.planner = newPlanner(Scoring.exact(this, similarity));
    }

    /** Returns the cache of the fast path, at first {@link PostingsCache#shared()}. */
    public PostingsCache getPostingsCache() {
        return postingsCache;
    }

    /** Sets the cache of the fast path. Give each new searcher of an index the same one. */
    public void setPostingsCache(PostingsCache cache) {
        this.postingsCache = Objects.requireNonNull(cache);
        this.planner = newPlanner(planner.scoring());
    }

    /** Returns the weights that the model gives the terms of a field. */
    public FieldWeights weighting(String field) throws IOException {
        return new FieldWeights(planner.scoring(), field);
    }

    /**
     * Does now what the first queries on a field would otherwise do: reads its true lengths and vector norms, and loads
     * its most frequent terms into as much as half of the {@link PostingsCache}. Whatever an earlier searcher has done
     * for a segment is not done again, so a {@link SearcherFactory} can call this for each new searcher.
     */
    public void warmUp(String field) throws IOException {
        if (planner.scoring().model(field) != null) {
            FrequentTerms.load(planner.scoring(), field, postingsCache.impacts);
        }
    }

    /** Finds the top {@code n} hits of each query, using all cores. */
    public List<TopDocs> searchAll(List<? extends Query> queries, int n) throws IOException {
        List<Callable<TopDocs>> tasks = new ArrayList<>(queries.size());
        for (Query query : queries) {
            tasks.add(() -> search(query, n));
        }
        return new TaskExecutor(ForkJoinPool.commonPool()).invokeAll(tasks);
    }

    /**
     * Returns the path that {@link #search(Query, int)} takes for a query at present, which may depend on what is in
     * the cache. Like a search, this may load the query's terms.
     */
    public SearchPath path(Query query) throws IOException {
        return SearchPath.valueOf(
                planner.plan(rewrite(query), ScoreMode.TOP_SCORES, 1).path().name());
    }

    private Planner newPlanner(Scoring scoring) {
        return new Planner(scoring, postingsCache.impacts, BagOfWordsQuery.BAGS);
    }

    Planner planner() {
        return planner;
    }

    private Rewriter rewriter() {
        return new Rewriter(planner.scoring(), BagOfWordsQuery.BAGS);
    }

    @Override
    public @Nullable CollectionStatistics collectionStatistics(String field) throws IOException {
        return planner.scoring().collectionStatistics(field);
    }

    @Override
    public TermStatistics termStatistics(Term term, int docFreq, long totalTermFreq) throws IOException {
        return planner.scoring().termStatistics(term, docFreq, totalTermFreq);
    }

    @Override
    public Query rewrite(Query query) throws IOException {
        return rewriter().rewrite(query, super::rewrite);
    }

    @Override
    public Weight createWeight(Query query, ScoreMode scoreMode, float boost) throws IOException {
        return planner.plan(query, scoreMode, boost).weight();
    }

    @Override
    public TopDocs searchAfter(@Nullable ScoreDoc after, Query query, int numHits) throws IOException {
        int maxDoc = getIndexReader().maxDoc();
        // Lucene's own loop reports bad arguments and watches the clock.
        boolean legal = numHits > 0 && (after == null ? maxDoc > 0 : after.doc < maxDoc);
        if (!legal || getTimeout() != null) {
            return super.searchAfter(after, query, numHits);
        }
        Plan plan = planner.plan(rewrite(query), ScoreMode.TOP_SCORES, 1);
        TopDocs top = plan.topK(after, Math.min(numHits, maxDoc));
        return top != null ? top : super.searchAfter(after, plan, numHits);
    }

    @Override
    public int count(Query query) throws IOException {
        return super.count(withinVocabulary(query));
    }

    @Override
    public <C extends Collector, T> T search(Query query, CollectorManager<C, T> manager) throws IOException {
        return super.search(withinVocabulary(query), manager);
    }

    @Override
    @Deprecated
    public void search(Query query, Collector collector) throws IOException {
        super.search(withinVocabulary(query), collector);
    }

    /** For a collector that needs no scores, Lucene makes filters of all clauses, and filters ignore the vocabulary. */
    private Query withinVocabulary(Query query) throws IOException {
        return rewriter().mayPrune() ? rewrite(query) : query;
    }
}
