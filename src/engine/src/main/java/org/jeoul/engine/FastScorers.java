package org.jeoul.engine;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongConsumer;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Query;
import org.jeoul.korean.KoreanQuery;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.search.PostingsCache;
import org.jspecify.annotations.Nullable;

/** The fast path. No other class here needs {@code jeoul-search}, which the zips for Lucene 9 do not have. */
final class FastScorers extends Scorers {
    private final PostingsCache cache;

    FastScorers(long cacheBytes, LongConsumer meter) {
        cache = new PostingsCache(cacheBytes, meter);
    }

    @Override
    public void clearCache() {
        cache.clear();
    }

    @Override
    Query of(KoreanQuery query) {
        Map<Term, Float> terms = new LinkedHashMap<>();
        query.terms().forEach(term -> terms.put(term.term(), term.weight()));
        return of(terms, query.condition());
    }

    @Override
    Query of(Map<Term, Float> terms, @Nullable Query condition) {
        BagOfWordsQuery.Builder words = new BagOfWordsQuery.Builder();
        terms.forEach(words::add);
        BagOfWordsQuery sum = words.build().withCache(cache);
        return condition == null ? sum : sum.filteredBy(condition);
    }
}
