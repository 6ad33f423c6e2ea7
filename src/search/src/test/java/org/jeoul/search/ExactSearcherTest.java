package org.jeoul.search;

import static org.jeoul.search.RandomIndex.TEXT;
import static org.jeoul.search.RandomIndex.TITLE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.KnnFloatVectorField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.FilterLeafReader;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.MultiReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.CombinedFieldQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.KnnFloatVectorQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.SearcherFactory;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.similarities.PerFieldSimilarityWrapper;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.store.Directory;
import org.apache.lucene.tests.analysis.CannedTokenStream;
import org.apache.lucene.tests.analysis.Token;
import org.apache.lucene.tests.search.CheckHits;
import org.apache.lucene.tests.util.LuceneTestCase;
import org.apache.lucene.tests.util.TestUtil;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.OkapiBM25Similarity;
import org.jeoul.similarity.SklearnTfIdfSimilarity;

/** Refreshes, sharing, and life beside the rest of Lucene. */
public class ExactSearcherTest extends LuceneTestCase {
    private static SearcherManager manager(RandomIndex index, Model model, PostingsCache cache) throws IOException {
        return new SearcherManager(index.writer, new SearcherFactory() {
            @Override
            public IndexSearcher newSearcher(IndexReader reader, IndexReader previous) {
                ExactSearcher searcher = new ExactSearcher(reader, model);
                searcher.setPostingsCache(cache);
                return searcher;
            }
        });
    }

    public void testRefreshesUnderConcurrentSearch() throws Exception {
        AtomicInteger stretch = new AtomicInteger(20);
        for (Model model :
                List.of(new OkapiBM25Similarity(), new SklearnTfIdfSimilarity(), RandomModels.any(random()))) {
            try (RandomIndex index = new RandomIndex(random(), 300, draw -> draw / stretch.get());
                    ExecutorService executor = Executors.newFixedThreadPool(2)) {
                index.add(3000);
                SearcherManager manager = manager(index, model, new PostingsCache(400_000));
                List<Query> queries = Stream.generate(() -> RandomIndex.disjunction(TEXT, index.terms(6)))
                        .limit(8)
                        .toList();
                List<Future<?>> searches = new ArrayList<>();
                for (int refresh = 0; refresh < 8; refresh++) {
                    for (Query query : queries) {
                        Random random = new Random(random().nextLong());
                        IndexSearcher searcher = manager.acquire();
                        searches.add(executor.submit(() -> {
                            TopHitsTest.check(searcher, query, random);
                            manager.release(searcher);
                            return null;
                        }));
                    }
                    // Longer and shorter documents move the mean length both ways, within and beyond what bounds allow.
                    stretch.set(TestUtil.nextInt(random(), 4, 100));
                    index.change(150);
                    manager.maybeRefreshBlocking();
                }
                for (Future<?> search : searches) {
                    search.get();
                }
                manager.close();
            }
        }
    }

    public void testWrapperThatHidesAFieldIsNotAnsweredFromTheCache() throws IOException {
        try (RandomIndex index = new RandomIndex(random(), 5, draw -> 5)) {
            index.add(20);
            try (DirectoryReader reader = index.open()) {
                LeafReader segment = getOnlyLeafReader(reader);
                Query query =
                        new BagOfWordsQuery.Builder().add(new Term(TEXT, "t1")).build();
                for (boolean hides : new boolean[] {false, true, false}) {
                    LeafReader wrapper = new FilterLeafReader(segment) {
                        @Override
                        public Terms terms(String field) throws IOException {
                            return hides ? null : super.terms(field);
                        }

                        @Override
                        public CacheHelper getCoreCacheHelper() {
                            return in.getCoreCacheHelper();
                        }

                        @Override
                        public CacheHelper getReaderCacheHelper() {
                            return null;
                        }
                    };
                    assertEquals(hides, new IndexSearcher(wrapper).search(query, 5).scoreDocs.length == 0);
                }
            }
        }
    }

    public void testModelsPerFieldAndCombinedFields() throws IOException {
        try (RandomIndex index = new RandomIndex(random(), 20, draw -> draw / 5)) {
            index.add(100);
            try (DirectoryReader reader = index.open()) {
                Similarity perField = new PerFieldSimilarityWrapper() {
                    @Override
                    public Similarity get(String field) {
                        return Models.parse(field.equals(TITLE) ? "sklearn" : "bm25");
                    }
                };
                for (String field : List.of(TITLE, TEXT)) {
                    Query query = RandomIndex.disjunction(field, List.of("t1", "t5", "t5"));
                    Model model = Models.behind(perField, field).orElseThrow();
                    CheckHits.checkEqual(
                            query,
                            new ExactSearcher(reader, model).search(query, 20).scoreDocs,
                            new ExactSearcher(reader, perField).search(query, 20).scoreDocs);
                }

                Query combined = new CombinedFieldQuery.Builder("t1")
                        .addField(TITLE, 2)
                        .addField(TEXT)
                        .build();
                IndexSearcher plain = new IndexSearcher(reader);
                plain.setSimilarity(new OkapiBM25Similarity());
                ScoreDoc[] stock = new IndexSearcher(reader).search(combined, 100).scoreDocs;
                for (IndexSearcher ours : List.of(plain, new ExactSearcher(reader, new OkapiBM25Similarity()))) {
                    ScoreDoc[] hits = ours.search(combined, 100).scoreDocs;
                    assertEquals(stock.length, hits.length);
                    assertEquals(stock[0].score * 2.2, hits[0].score, hits[0].score * 1e-5);
                }
                expectThrows(
                        IllegalArgumentException.class,
                        () -> new ExactSearcher(reader, new SklearnTfIdfSimilarity()).search(combined, 1));
            }
        }
    }

    public void testStackedTokensCountAndNearestNeighboursCombine() throws IOException {
        try (Directory directory = newDirectory();
                IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig())) {
            Token stacked = new Token("car", 0, 0, 4);
            Document document = new Document();
            document.add(new TextField(TEXT, new CannedTokenStream(new Token("auto", 0, 4), stacked)));
            document.add(new KnnFloatVectorField("vector", new float[] {1}));
            writer.addDocument(document);
            try (DirectoryReader reader = DirectoryReader.open(writer)) {
                Query query = new BooleanQuery.Builder()
                        .add(new TermQuery(new Term(TEXT, "car")), Occur.SHOULD)
                        .add(new KnnFloatVectorQuery("vector", new float[] {1}, 1), Occur.SHOULD)
                        .build();
                ExactSearcher searcher = new ExactSearcher(reader, Models.parse("tfidf:idf=none"));
                assertEquals(1.0 / 2 + 1, searcher.search(query, 1).scoreDocs[0].score, 0);
            }
        }
    }

    public void testFeedbackIsNeverSilentlyLeftOut() throws IOException {
        Model model = Models.parse("bm25:k1=2,rm3=true,fb_docs=3");
        assertEquals(Models.parse("bm25:k1=2"), model.withoutFeedback());
        try (IndexReader empty = new MultiReader()) {
            Query query = new TermQuery(new Term(TEXT, "t1"));
            expectThrows(IllegalStateException.class, () -> new ExactSearcher(empty, model).search(query, 1));
        }
    }

    public void testFieldLists() {
        assertEquals(
                "[title^2:b=0.5, text]",
                WeightedField.parseList("title^2:b=0.5, text").toString());
        for (String bad : List.of("", "title^", "title^0", "title^x", "a,a", "a:b=2", "a,,b", "a^NaN")) {
            expectThrows(IllegalArgumentException.class, bad, () -> WeightedField.parseList(bad));
        }
    }
}
