package org.jeoul.search;

import static org.jeoul.search.RandomIndex.TEXT;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.queryparser.classic.QueryParser;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.tests.analysis.MockAnalyzer;
import org.apache.lucene.tests.util.LuceneTestCase;
import org.apache.lucene.util.IOUtils;
import org.jeoul.similarity.Models;
import org.junit.AfterClass;
import org.junit.BeforeClass;

/** Which path a query takes, and what it may spend there. */
public class PlannerTest extends LuceneTestCase {
    private static RandomIndex index;
    private static DirectoryReader reader;

    @BeforeClass
    public static void build() throws IOException {
        index = new RandomIndex(random(), 2000, draw -> 1 + draw / 20);
        index.add(6000);
        reader = index.open();
    }

    @AfterClass
    public static void close() throws IOException {
        IOUtils.close(reader, index);
        reader = null;
        index = null;
    }

    private static ExactSearcher searcher(String model, long budget) {
        ExactSearcher searcher = new ExactSearcher(reader, Models.parse(model));
        searcher.setPostingsCache(new PostingsCache(budget));
        return searcher;
    }

    private static Query parse(String syntax) throws Exception {
        return new QueryParser(TEXT, new MockAnalyzer(random())).parse(syntax);
    }

    private static Query everyTerm() {
        BagOfWordsQuery.Builder bag = new BagOfWordsQuery.Builder();
        IntStream.range(0, 2000).forEach(term -> bag.add(new Term(TEXT, "t" + term)));
        return bag.build();
    }

    public void testSumsOfTermsTakeTheFastPath() throws Exception {
        for (String model : List.of("bm25", "sklearn")) {
            ExactSearcher searcher = searcher(model, 1 << 24);
            for (String sum :
                    List.of("t1", "t1 t2^3 title:t3", "+t1 +t2", "+(t1 t2) t3", "t1 t2 -group:1", "+t1 -\"t2 t3\"")) {
                assertEquals(model + " " + sum, SearchPath.MAX_SCORE, searcher.path(parse(sum)));
            }
            Query counted = new BooleanQuery.Builder()
                    .add(((BooleanQuery) parse("t1 t2 t3 t4")).clauses())
                    .setMinimumNumberShouldMatch(2)
                    .build();
            assertEquals(SearchPath.MAX_SCORE, searcher.path(counted));
            for (String other : List.of("t1 \"t2 t3\"", "(+t1 +t2) t3", "t100~1", "t1*")) {
                assertEquals(model + " " + other, SearchPath.LUCENE, searcher.path(parse(other)));
            }
        }
    }

    public void testListsBeyondHalfTheBudgetAreNotLoaded() throws Exception {
        ExactSearcher searcher = searcher("bm25", 300_000);
        assertEquals(SearchPath.TERM_AT_A_TIME, searcher.path(everyTerm()));
        assertEquals(0, searcher.getPostingsCache().ramBytesUsed());
        assertEquals(SearchPath.MAX_SCORE, searcher.path(parse("t1 t2")));
        assertEquals(SearchPath.LUCENE, searcher("bm25", 0).path(parse("t1 t2")));
        assertEquals(SearchPath.TERM_AT_A_TIME, searcher("sklearn", 0).path(parse("t1 t2")));
    }

    public void testTimeRunsOutWhileListsLoad() throws IOException {
        ExactSearcher searcher = searcher("sklearn", 1 << 26);
        AtomicInteger checks = new AtomicInteger();
        searcher.setTimeout(() -> checks.incrementAndGet() > 10);
        assertEquals(0, searcher.search(everyTerm(), 10).scoreDocs.length);
        assertTrue(searcher.timedOut());
        long loaded = searcher.getPostingsCache().ramBytesUsed();
        assertTrue(searcher.explain(everyTerm(), 0).isMatch());

        searcher.setTimeout(null);
        assertEquals(10, searcher.search(everyTerm(), 10).scoreDocs.length);
        assertTrue(loaded < searcher.getPostingsCache().ramBytesUsed() / 4);
    }
}
