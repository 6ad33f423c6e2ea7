package org.jeoul.engine;

import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Query;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.search.PostingsCache;
import org.jeoul.search.TopHitsQuery;
import org.jspecify.annotations.Nullable;

/** The fast path. No other class here needs {@code jeoul-search}, which the zips for Lucene 9 do not have. */
final class FastScorers extends Scorers {
    /** The wrappers that the engines put around every segment, to name its shard and to watch for time-outs. */
    private static final Set<String> OWN_WRAPPERS = Set.of(
            "org.opensearch.common.lucene.index.OpenSearchLeafReader",
            "org.opensearch.search.internal.ExitableDirectoryReader$ExitableLeafReader",
            "org.elasticsearch.common.lucene.index.ElasticsearchLeafReader",
            "org.elasticsearch.search.internal.ExitableDirectoryReader$ExitableLeafReader");

    private final PostingsCache cache;

    FastScorers(long cacheBytes, LongConsumer meter) {
        cache = new PostingsCache(
                cacheBytes,
                meter,
                wrapper -> OWN_WRAPPERS.contains(wrapper.getClass().getName()));
    }

    @Override
    public void clearCache() {
        cache.clear();
    }

    @Override
    public @Nullable Query forTop(Query query, int k) {
        return query instanceof MatchQuery match && k > 0
                ? match.withRanking(ranking -> new TopHitsQuery(ranking, k))
                : null;
    }

    @Override
    int mostTerms() {
        return BagOfWordsQuery.MAX_CLAUSES;
    }

    @Override
    Query of(Map<Term, Float> terms, @Nullable Query condition) {
        BagOfWordsQuery.Builder words = new BagOfWordsQuery.Builder();
        terms.forEach(words::add);
        BagOfWordsQuery sum = words.build().withCache(cache);
        return condition == null ? sum : sum.filteredBy(condition);
    }
}
