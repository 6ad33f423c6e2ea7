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
import org.jspecify.annotations.Nullable;

/**
 * An {@link IndexSearcher} whose scores equal the model's formula, on any index and with no reindexing.
 *
 * <p>It scores on true lengths where Lucene's norms are rounded, and counts live documents only, so that a score does
 * not depend on segments, merges, updates or deletions. It also supplies what some models need beyond a Similarity's
 * reach, such as cosine norms. The Lucene presets, and similarities that are not ours, score as under a plain searcher.
 *
 * <p>Terms and disjunctions of terms, with or without filters and exclusions, run as a {@link BagOfWordsQuery}.
 *
 * <p>A searcher is cheap. Work on a segment is done when first needed, shared between searchers and threads, and
 * released when the segment closes. To use it with a {@link SearcherManager}, return one from a
 * {@link SearcherFactory}.
 */
public final class ExactSearcher extends IndexSearcher {
    private volatile Scoring scoring;
    private volatile PostingsCache postingsCache = PostingsCache.shared();

    /** Searches on the calling thread. */
    public ExactSearcher(IndexReader reader, Similarity similarity) {
        this(reader, similarity, null);
    }

    /** Searches the segments of each query concurrently, if there is an executor. */
    public ExactSearcher(IndexReader reader, Similarity similarity, @Nullable Executor executor) {
        super(reader, executor);
        super.setSimilarity(similarity);
        this.scoring = new Scoring(this, similarity);
    }

    @Override
    public void setSimilarity(Similarity similarity) {
        super.setSimilarity(similarity);
        this.scoring = new Scoring(this, similarity);
    }

    /** Returns the cache of the fast path, at first {@link PostingsCache#shared()}. */
    public PostingsCache getPostingsCache() {
        return postingsCache;
    }

    /** Sets the cache of the fast path. Give each new searcher of an index the same one. */
    public void setPostingsCache(PostingsCache cache) {
        this.postingsCache = Objects.requireNonNull(cache);
    }

    /** Returns the weights that the model gives the terms of a field. */
    public FieldWeights weighting(String field) throws IOException {
        return new FieldWeights(scoring, field);
    }

    /** Finds the top {@code n} hits of each query, using all cores. */
    public List<TopDocs> searchAll(List<? extends Query> queries, int n) throws IOException {
        List<Callable<TopDocs>> tasks = new ArrayList<>(queries.size());
        for (Query query : queries) {
            tasks.add(() -> search(query, n));
        }
        return new TaskExecutor(ForkJoinPool.commonPool()).invokeAll(tasks);
    }

    Scoring scoring() {
        return scoring;
    }

    @Override
    public @Nullable CollectionStatistics collectionStatistics(String field) throws IOException {
        return scoring.isExact(scoring.model(field))
                ? scoring.live(field).collectionStatistics()
                : super.collectionStatistics(field);
    }

    @Override
    public TermStatistics termStatistics(Term term, int docFreq, long totalTermFreq) throws IOException {
        return scoring.isExact(scoring.model(term.field()))
                ? scoring.live(term.field()).termStatistics(term, docFreq, totalTermFreq)
                : super.termStatistics(term, docFreq, totalTermFreq);
    }

    @Override
    public Query rewrite(Query query) throws IOException {
        return super.rewrite(WholeQueries.gather(query, scoring));
    }

    @Override
    public int count(Query query) throws IOException {
        return super.count(WholeQueries.gather(query, scoring));
    }

    @Override
    public Weight createWeight(Query query, ScoreMode scoreMode, float boost) throws IOException {
        if (!scoreMode.needsScores()) {
            return super.createWeight(query, scoreMode, boost);
        }
        FilteredBag bag = FilteredBag.of(query, scoring);
        // Lucene adds up a flat disjunction to the same bits, and does so faster if no hit may be skipped.
        boolean asBag = bag != null && (scoreMode == ScoreMode.TOP_SCORES || !bag.isFlat());
        return scoring.luceneWeight(bag != null && asBag ? bag.toQuery() : query, scoreMode, boost);
    }

    @Override
    public TopDocs searchAfter(@Nullable ScoreDoc after, Query query, int numHits) throws IOException {
        int maxDoc = getIndexReader().maxDoc();
        // Lucene's own loop reports bad arguments and watches the clock.
        boolean legal = numHits > 0 && (after == null ? maxDoc > 0 : after.doc < maxDoc);
        if (!legal || getTimeout() != null) {
            return super.searchAfter(after, query, numHits);
        }
        Query rewritten = rewrite(query);
        FilteredBag filtered = FilteredBag.of(rewritten, scoring);
        if (filtered == null) {
            return super.searchAfter(after, new DeclinedQuery(rewritten), numHits);
        }
        Bag bag = filtered.terms().plan(scoring, filtered.boost()).bind();
        if (bag == null) {
            return super.searchAfter(
                    after, new DeclinedQuery(filtered.isFlat() ? rewritten : filtered.toQuery()), numHits);
        }
        TopDocs top = TopSearch.run(this, bag, filtered, after, Math.min(numHits, maxDoc));
        return top != null ? top : super.searchAfter(after, query, numHits);
    }
}
