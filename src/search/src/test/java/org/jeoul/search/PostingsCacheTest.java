package org.jeoul.search;

import static org.jeoul.search.RandomIndex.TEXT;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.FilterLeafReader;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.MultiReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.Query;
import org.apache.lucene.tests.util.LuceneTestCase;
import org.jeoul.similarity.Models;

/** What is kept between queries, and for how long. */
public class PostingsCacheTest extends LuceneTestCase {
    private static final Query QUERY = RandomIndex.disjunction(TEXT, List.of("t1", "t2"));

    private static ExactSearcher searcher(IndexReader reader, String model, PostingsCache cache) {
        ExactSearcher searcher = new ExactSearcher(reader, Models.parse(model));
        searcher.setPostingsCache(cache);
        return searcher;
    }

    private static RandomIndex index(int documents) throws IOException {
        RandomIndex index = new RandomIndex(random(), 50, draw -> 20 + draw / 100);
        index.add(documents);
        return index;
    }

    /** Counts how often postings are opened. */
    private static LeafReader counting(LeafReader segment, AtomicInteger reads) {
        return new FilterLeafReader(segment) {
            @Override
            public Terms terms(String field) throws IOException {
                return new FilterTerms(super.terms(field)) {
                    @Override
                    public TermsEnum iterator() throws IOException {
                        return new FilterTermsEnum(super.iterator()) {
                            @Override
                            public PostingsEnum postings(PostingsEnum reuse, int flags) throws IOException {
                                reads.incrementAndGet();
                                return super.postings(reuse, flags);
                            }
                        };
                    }
                };
            }

            @Override
            public CacheHelper getCoreCacheHelper() {
                return in.getCoreCacheHelper();
            }

            @Override
            public CacheHelper getReaderCacheHelper() {
                return in.getReaderCacheHelper();
            }
        };
    }

    public void testWorkOutlivesARefreshButNotItsSegment() throws IOException {
        PostingsCache cache = new PostingsCache(1 << 24);
        try (RandomIndex index = index(500)) {
            for (int refresh = 0; refresh < 2; refresh++) {
                try (DirectoryReader reader = index.open()) {
                    AtomicInteger reads = new AtomicInteger();
                    searcher(counting(getOnlyLeafReader(reader), reads), "bm25", cache)
                            .search(QUERY, 10);
                    assertEquals(refresh == 0, reads.get() > 0);
                }
                index.delete(refresh);
            }
            assertTrue(cache.ramBytesUsed() > 0);
        }
        assertEquals(0, cache.ramBytesUsed());
    }

    public void testAMeterFollowsTheCacheUntilItIsCleared() throws IOException {
        AtomicLong metered = new AtomicLong();
        PostingsCache cache = new PostingsCache(1 << 24, metered::addAndGet, wrapper -> false);
        try (RandomIndex index = index(500);
                DirectoryReader reader = index.open()) {
            ExactSearcher searcher = searcher(reader, "bm25", cache);
            for (int round = 0; round < 2; round++) {
                searcher.search(QUERY, 10);
                assertTrue(metered.get() > 0);
                assertEquals(cache.ramBytesUsed(), metered.get());
                cache.clear();
                assertEquals(0, metered.get());
            }
        }
    }

    public void testAModelThatFollowsTheQueryIsRefusedUntilItHasOne() throws IOException {
        try (RandomIndex index = index(50);
                DirectoryReader reader = index.open()) {
            ExactSearcher searcher = searcher(reader, "bm25:b_long=1", new PostingsCache(1 << 24));
            Exception refusal = expectThrows(IllegalStateException.class, () -> searcher.search(QUERY, 10));
            assertTrue(refusal.getMessage().contains("forQuery"));
        }
    }

    public void testWarmUpLoadsFrequentTermsIntoHalfTheBudget() throws IOException {
        try (RandomIndex index = index(3000);
                DirectoryReader reader = index.open()) {
            AtomicInteger reads = new AtomicInteger();
            PostingsCache cache = new PostingsCache(200_000);
            ExactSearcher searcher = searcher(counting(getOnlyLeafReader(reader), reads), "bm25", cache);
            searcher.warmUp(TEXT);
            assertTrue(reads.getAndSet(0) > 0);
            assertTrue(cache.ramBytesUsed() <= 100_000);
            searcher.warmUp(TEXT);
            assertEquals(10, searcher.search(QUERY, 10).scoreDocs.length);
            assertEquals(0, reads.get());
        }
    }

    public void testSearchersOfOneMultiReaderShareVectorLengths() throws IOException {
        try (RandomIndex index = index(50);
                DirectoryReader reader = index.open()) {
            AtomicInteger reads = new AtomicInteger();
            LeafReader segment = counting(getOnlyLeafReader(reader), reads);
            try (IndexReader twice = new MultiReader(new IndexReader[] {segment, segment}, false)) {
                new ExactSearcher(twice, Models.parse("sklearn")).weighting(TEXT);
                assertTrue(reads.getAndSet(0) > 0);
                new ExactSearcher(twice, Models.parse("sklearn")).weighting(TEXT);
                assertEquals(0, reads.get());
            }
        }
    }

    public void testVectorLengthsThatTheCacheKeepsCountTowardsItsBudget() throws IOException {
        try (RandomIndex index = index(2000);
                DirectoryReader reader = index.open()) {
            PostingsCache plain = new PostingsCache(1 << 24);
            PostingsCache cosine = new PostingsCache(1 << 24);
            searcher(reader, "sklearn:norm=none", plain).search(QUERY, 10);
            searcher(reader, "sklearn", cosine).search(QUERY, 10);
            assertTrue(cosine.ramBytesUsed() >= plain.ramBytesUsed() + 2000L * Double.BYTES);
        }
    }

    public void testDiscardedCacheIsCollectedWhileItsSegmentIsOpen() throws Exception {
        try (RandomIndex index = index(50);
                DirectoryReader reader = index.open()) {
            WeakReference<Object> discarded = useOnce(reader);
            for (int i = 0; i < 50 && discarded.get() != null; i++) {
                System.gc();
            }
            assertNull(discarded.get());
        }
    }

    private static WeakReference<Object> useOnce(IndexReader reader) throws IOException {
        PostingsCache cache = new PostingsCache(1 << 24);
        searcher(reader, "bm25", cache).search(QUERY, 10);
        assertTrue(cache.ramBytesUsed() > 0);
        return new WeakReference<>(cache.impacts);
    }
}
