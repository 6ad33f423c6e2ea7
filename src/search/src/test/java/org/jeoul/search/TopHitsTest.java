package org.jeoul.search;

import static org.jeoul.search.RandomIndex.GROUP;
import static org.jeoul.search.RandomIndex.TEXT;
import static org.jeoul.search.RandomIndex.TITLE;

import com.carrotsearch.randomizedtesting.generators.RandomPicks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MultiReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TopScoreDocCollectorManager;
import org.apache.lucene.search.TotalHits;
import org.apache.lucene.search.Weight;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.BooleanSimilarity;
import org.apache.lucene.search.similarities.ClassicSimilarity;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.tests.search.CheckHits;
import org.apache.lucene.tests.search.QueryUtils;
import org.apache.lucene.tests.util.LuceneTestCase;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOUtils;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.OkapiBM25Similarity;
import org.junit.AfterClass;
import org.junit.BeforeClass;

/** Pruned top hits against exhaustive scoring, on an index with several windows a segment. */
public class TopHitsTest extends LuceneTestCase {
    static final int WINDOW = 16_384;

    private static RandomIndex index;
    private static DirectoryReader reader;

    @BeforeClass
    public static void build() throws IOException {
        // Most documents are short, so that scores tie in masses; a few have counts beyond a byte.
        index = new RandomIndex(
                random(), 3000, draw -> draw == 0 ? random().nextInt(6000) : draw % 2 == 0 ? draw % 5 : draw / 12);
        for (int size : new int[] {2 * WINDOW + 1500, 3000, 300, 2}) {
            index.writeNormsWith(random().nextBoolean() ? new BM25Similarity() : RandomModels.any(random()));
            index.add(size);
            index.writer.flush();
        }
        index.change(random().nextBoolean() ? 0 : 500);
        reader = index.open();
    }

    @AfterClass
    public static void close() throws IOException {
        IOUtils.close(reader, index);
        reader = null;
        index = null;
    }

    /** Scores every hit, with no pruning, and sorts them. */
    static List<ScoreDoc> exhaustive(IndexSearcher searcher, Query query) throws IOException {
        Weight weight = searcher.createWeight(searcher.rewrite(query), ScoreMode.COMPLETE, 1);
        List<ScoreDoc> hits = new ArrayList<>();
        for (LeafReaderContext leaf : searcher.getIndexReader().leaves()) {
            ScorerSupplier supplier = weight.scorerSupplier(leaf);
            Scorer scorer = supplier == null ? null : supplier.get(0);
            Bits live = leaf.reader().getLiveDocs();
            DocIdSetIterator docs = scorer == null ? DocIdSetIterator.empty() : scorer.iterator();
            while (docs.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                if (live == null || live.get(docs.docID())) {
                    hits.add(new ScoreDoc(leaf.docBase + docs.docID(), scorer.score()));
                }
            }
        }
        hits.sort(Comparator.comparingDouble((ScoreDoc hit) -> -hit.score).thenComparingInt(hit -> hit.doc));
        return hits;
    }

    private static void assertTop(String context, List<ScoreDoc> all, int from, int k, TopDocs top) {
        List<ScoreDoc> expected = all.subList(from, Math.min(all.size(), from + k));
        assertEquals(context, expected.size(), top.scoreDocs.length);
        for (int i = 0; i < expected.size(); i++) {
            assertEquals(context + " rank " + i, expected.get(i).toString(), top.scoreDocs[i].toString());
        }
        if (top.totalHits.relation() == TotalHits.Relation.EQUAL_TO) {
            assertEquals(context, all.size(), top.totalHits.value());
        } else {
            assertTrue(context, top.totalHits.value() > 1000 && top.totalHits.value() <= all.size());
        }
    }

    static void check(IndexSearcher searcher, Query query, Random random) throws IOException {
        List<ScoreDoc> all = exhaustive(searcher, query);
        int k = RandomPicks.randomFrom(random, List.of(1, 10, 100, 1000, 1 + random.nextInt(1000)));
        String context = searcher.getSimilarity() + " k=" + k + " " + query;
        assertTop(context, all, 0, k, searcher.search(query, k));
        assertTop(context, all, 0, k, searcher.search(query, new TopScoreDocCollectorManager(k, 1000)));
        int counted = RandomPicks.randomFrom(random, List.of(1000, 10_000, Integer.MAX_VALUE));
        assertTop(
                context,
                all,
                0,
                k,
                searcher.search(new TopHitsQuery(query, k), new TopScoreDocCollectorManager(k, counted)));
        if (!all.isEmpty()) {
            int last = random.nextInt(Math.min(all.size(), 300));
            assertTop(context, all, last + 1, k, searcher.searchAfter(all.get(last), query, k));
        }
    }

    private static float boost() {
        return RandomPicks.randomFrom(random(), List.of(1f, 1f, 1f, 1f, 0f, 0.4f, 7f, 1e-4f, 1e4f));
    }

    private static BooleanQuery terms(int count) {
        BooleanQuery.Builder any = new BooleanQuery.Builder();
        for (String term : index.terms(count)) {
            any.add(
                    new BoostQuery(new TermQuery(new Term(random().nextInt(8) == 0 ? TITLE : TEXT, term)), boost()),
                    Occur.SHOULD);
        }
        return any.build();
    }

    /** Requires a share of a disjunction's clauses. */
    private static Query counted(BooleanQuery any, double share) {
        int minimum = (int) Math.ceil(share * any.clauses().size());
        return new BooleanQuery.Builder()
                .add(any.clauses())
                .setMinimumNumberShouldMatch(minimum)
                .build();
    }

    /** Requires some words, each as a term, as a conjunction or as a phrase. */
    private static Query words() {
        BooleanQuery.Builder words = new BooleanQuery.Builder();
        for (String term : index.terms(1 + random().nextInt(5))) {
            BooleanQuery.Builder word =
                    new BooleanQuery.Builder().add(new TermQuery(new Term(TEXT, term)), Occur.SHOULD);
            word.add(
                    random().nextBoolean() ? counted(terms(2), 1) : new PhraseQuery(TEXT, index.term(), "t1"),
                    Occur.SHOULD);
            words.add(word.build(), Occur.SHOULD);
        }
        return counted(words.build(), random().nextDouble());
    }

    private static Query bag() {
        BagOfWordsQuery.Builder bag = new BagOfWordsQuery.Builder();
        for (String term : index.terms(1 + random().nextInt(12))) {
            switch (random().nextInt(3)) {
                case 0 -> bag.add(new Term(TEXT, term), boost());
                case 1 -> bag.addOptional(new Term(TEXT, term), boost());
                default -> bag.add(WeightedField.parseList("title^3,text"), new BytesRef(term), boost());
            }
        }
        return bag.build();
    }

    private static Query randomQuery() {
        Query scored = switch (random().nextInt(8)) {
            case 5 -> counted(terms(2 + random().nextInt(12)), random().nextDouble());
            case 6 -> counted(terms(2 + random().nextInt(2)), 1);
            case 7 ->
                new BooleanQuery.Builder()
                        .add(terms(8), Occur.SHOULD)
                        .add(words(), Occur.FILTER)
                        .build();
            case 0 -> bag();
            case 1 ->
                new BooleanQuery.Builder()
                        .add(terms(3), Occur.MUST)
                        .add(terms(5), Occur.SHOULD)
                        .build();
            case 2 -> terms(1 + random().nextInt(2));
            default -> terms(1 + random().nextInt(15));
        };
        if (random().nextBoolean()) {
            return scored;
        }
        BooleanQuery.Builder query =
                new BooleanQuery.Builder().add(scored, random().nextBoolean() ? Occur.MUST : Occur.SHOULD);
        if (random().nextInt(4) > 0) {
            Query group = new TermQuery(new Term(GROUP, Integer.toString(random().nextInt(9))));
            query.add(random().nextInt(5) == 0 ? new PhraseQuery(TEXT, "t1", "t2") : group, Occur.FILTER);
        }
        if (random().nextBoolean()) {
            query.add(new TermQuery(new Term(TEXT, index.term())), Occur.MUST_NOT);
        }
        return query.build();
    }

    public void testAllModels() throws IOException {
        for (int i = 0, runs = atLeast(40); i < runs; i++) {
            ExactSearcher searcher = new ExactSearcher(reader, RandomModels.any(random()));
            for (int query = 0; query < 3; query++) {
                check(searcher, randomQuery(), random());
            }
        }
    }

    public void testExtremeBoosts() throws IOException {
        for (float boost : new float[] {Float.MIN_VALUE, 1e-38f, 1e-24f, 1e25f, 1e30f}) {
            check(new ExactSearcher(reader, RandomModels.naive(random())), new BoostQuery(terms(6), boost), random());
        }
        Query overflowing = new BagOfWordsQuery.Builder()
                .add(new Term(TEXT, "t30"), Float.MAX_VALUE)
                .add(new Term(TEXT, "t50"), Float.MAX_VALUE)
                .add(new Term(TEXT, "t2"), 1e-30f)
                .build();
        check(new ExactSearcher(reader, new OkapiBM25Similarity()), overflowing, random());
    }

    public void testKeywordsWhoseHitsAllTie() throws IOException {
        for (int i = 0; i < 6; i++) {
            Query query = RandomIndex.disjunction(GROUP, List.of("0", "1", "5").subList(0, 1 + i % 3));
            check(new ExactSearcher(reader, RandomModels.any(random())), query, random());
        }
    }

    public void testOneTermWhoseBestHitsTie() throws IOException {
        try (RandomIndex tags = new RandomIndex(random(), 3, draw -> 1)) {
            for (int segment = 0; segment < 2; segment++) {
                for (int id = segment * 5000; id < (segment + 1) * 5000; id++) {
                    tags.put(id, List.of(), List.of("a", "b", "c").subList(0, 1 + random().nextInt(5) / 2));
                }
                tags.writer.flush();
            }
            tags.writer.deleteDocuments(new Term("id", "0"), new Term("id", "1"), new Term("id", "5000"));
            try (DirectoryReader tagged = tags.open()) {
                Query query = new TermQuery(new Term(TEXT, "a"));
                assertEquals(SearchPath.MAX_SCORE, new ExactSearcher(tagged, new OkapiBM25Similarity()).path(query));
                for (int i = 0; i < 8; i++) {
                    check(new ExactSearcher(tagged, RandomModels.any(random())), query, random());
                }
            }
        }
    }

    /** The first window suggests a threshold that the others do not bear out, so they must be searched again. */
    public void testGuessThatIsTooHigh() throws IOException {
        try (RandomIndex skewed = new RandomIndex(random(), 3, draw -> 1)) {
            for (int id = 0; id < 3 * WINDOW; id++) {
                boolean strong = id < 700;
                List<String> text = new ArrayList<>(Collections.nCopies(1 + id % 5, "filler"));
                text.addAll(strong ? List.of("a", "b") : id % 40 == 0 ? List.of(id % 80 == 0 ? "a" : "b") : List.of());
                skewed.put(id, List.of(), text);
            }
            skewed.writer.forceMerge(1);
            try (DirectoryReader skewedReader = skewed.open()) {
                ExactSearcher searcher = new ExactSearcher(skewedReader, new OkapiBM25Similarity());
                Query query = RandomIndex.disjunction(TEXT, List.of("a", "b"));
                TopDocs top = searcher.search(query, 1000);
                assertTop("skewed", exhaustive(searcher, query), 0, 1000, top);
                assertTrue(Stream.of(top.scoreDocs).anyMatch(hit -> hit.doc >= WINDOW));
            }
        }
    }

    public void testLongQueries() throws IOException {
        check(new ExactSearcher(reader, RandomModels.termByTerm(random())), terms(1000), random());
        BagOfWordsQuery.Builder bag = new BagOfWordsQuery.Builder();
        IntStream.range(0, 3000).forEach(term -> bag.add(new Term(TEXT, "t" + term)));
        for (Similarity similarity : List.of(new OkapiBM25Similarity(), new BooleanSimilarity())) {
            assertEquals(10, new ExactSearcher(reader, similarity).search(bag.build(), 10).scoreDocs.length);
        }
    }

    public void testAnyBudgetGivesTheSameHits() throws IOException {
        for (long budget : new long[] {0, 50_000, 1_000_000}) {
            PostingsCache cache = new PostingsCache(budget);
            for (int i = 0; i < 10; i++) {
                ExactSearcher searcher = new ExactSearcher(reader, RandomModels.any(random()));
                searcher.setPostingsCache(cache);
                check(searcher, randomQuery(), random());
                assertTrue(cache.ramBytesUsed() <= budget);
            }
        }
    }

    public void testLucenePresetsEqualStockSearchers() throws IOException {
        for (String preset : List.of("lucene-bm25", "lucene-classic")) {
            IndexSearcher stock = new IndexSearcher(reader);
            stock.setSimilarity(preset.equals("lucene-bm25") ? new BM25Similarity() : new ClassicSimilarity());
            ExactSearcher exact = new ExactSearcher(reader, Models.parse(preset));
            for (int i = 0; i < 15; i++) {
                Query query = i % 3 > 0
                        ? terms(1 + i)
                        : new BooleanQuery.Builder()
                                .add(terms(3), Occur.MUST)
                                .add(terms(3), Occur.SHOULD)
                                .build();
                assertTop(preset + query, exhaustive(stock, query), 0, 50, exact.search(query, 50));
            }
        }
    }

    public void testBagUnderAPlainSearcherEqualsABooleanQuery() throws IOException {
        for (int i = 0; i < 15; i++) {
            IndexSearcher plain = newSearcher(reader);
            plain.setSimilarity(
                    i == 0
                            ? new BM25Similarity()
                            : i == 1 ? new BooleanSimilarity() : RandomModels.termByTerm(random()));
            List<String> terms = index.terms(1 + random().nextInt(10));
            BagOfWordsQuery.Builder bag = new BagOfWordsQuery.Builder();
            terms.forEach(term -> bag.add(new Term(TEXT, term)));
            List<ScoreDoc> all = exhaustive(plain, RandomIndex.disjunction(TEXT, terms));
            assertTop(plain.getSimilarity() + " " + terms, all, 0, 30, plain.search(bag.build(), 30));
            assertEquals(all.size(), plain.count(bag.build()));
        }
    }

    public void testConcurrentSegmentsAndBatches() throws IOException {
        try (ExecutorService executor = Executors.newFixedThreadPool(2)) {
            IndexReader thrice = new MultiReader(new IndexReader[] {reader, reader, reader}, false);
            ExactSearcher searcher = new ExactSearcher(thrice, RandomModels.any(random()), executor);
            assertTrue(searcher.getSlices().length > 1);
            List<Query> queries =
                    Stream.generate(TopHitsTest::randomQuery).limit(6).toList();
            searcher.setQueryCache(null); // The test kit's cache works on its own threads only.
            List<TopDocs> batch = searcher.searchAll(queries, 20);
            for (int i = 0; i < queries.size(); i++) {
                assertTop("batch", exhaustive(searcher, queries.get(i)), 0, 20, batch.get(i));
            }
            thrice.close();
        }
    }

    public void testTimeout() throws IOException {
        ExactSearcher searcher = new ExactSearcher(reader, new OkapiBM25Similarity());
        searcher.setTimeout(() -> false);
        check(searcher, terms(5), random());
        assertFalse(searcher.timedOut());
        searcher.setTimeout(() -> true);
        assertEquals(0, searcher.search(new TermQuery(new Term(TEXT, "t1")), 10).scoreDocs.length);
        assertTrue(searcher.timedOut());
    }

    public void testMinimumThatCountsAClauseOfNoWeight() throws IOException {
        Query query = new BooleanQuery.Builder()
                .add(terms(10).clauses())
                .add(new BoostQuery(new TermQuery(new Term(TEXT, index.term())), 0), Occur.SHOULD)
                .setMinimumNumberShouldMatch(6)
                .build();
        check(new ExactSearcher(reader, Models.parse("rank-bm25:method=l")), query, random());
    }

    private static boolean needsSomeClauses(Query query) {
        return query instanceof BooleanQuery bool
                && (bool.getMinimumNumberShouldMatch() > 1
                        || bool.clauses().stream().anyMatch(clause -> needsSomeClauses(clause.query())));
    }

    public void testLucenesOwnChecks() throws IOException {
        for (int i = 0; i < 3; i++) {
            Query query = randomQuery();
            ExactSearcher searcher = new ExactSearcher(reader, RandomModels.any(random()));
            if (needsSomeClauses(query)) {
                // Lucene's check expects one approximation in both score modes, which its own WANDScorer does not give.
                check(searcher, query, random());
            } else {
                CheckHits.checkTopScores(random(), query, searcher);
            }
        }
        try (RandomIndex small = new RandomIndex(random(), 40, draw -> draw / 10)) {
            small.add(50);
            small.writer.flush();
            small.add(10);
            try (DirectoryReader smallReader = small.open()) {
                for (int i = 0; i < 5; i++) {
                    // The checks make plain searchers of their own.
                    IndexSearcher plain = new IndexSearcher(smallReader);
                    plain.setSimilarity(RandomModels.termByTerm(random()));
                    QueryUtils.check(random(), bag(), plain);
                    CheckHits.checkExplanations(
                            randomQuery(), TEXT, new ExactSearcher(smallReader, RandomModels.any(random())), true);
                }
            }
        }
    }
}
