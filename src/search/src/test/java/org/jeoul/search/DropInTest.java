package org.jeoul.search;

import static org.jeoul.search.RandomIndex.COLOUR;
import static org.jeoul.search.RandomIndex.FACETS;
import static org.jeoul.search.RandomIndex.TEXT;
import static org.jeoul.search.RandomIndex.TITLE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.facet.DrillDownQuery;
import org.apache.lucene.facet.DrillSideways;
import org.apache.lucene.facet.sortedset.DefaultSortedSetDocValuesReaderState;
import org.apache.lucene.facet.sortedset.SortedSetDocValuesReaderState;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.queries.function.FunctionQuery;
import org.apache.lucene.queries.function.FunctionScoreQuery;
import org.apache.lucene.queries.function.valuesource.NormValueSource;
import org.apache.lucene.queryparser.classic.QueryParser;
import org.apache.lucene.search.BlendedTermQuery;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.CombinedFieldQuery;
import org.apache.lucene.search.FuzzyQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.highlight.Highlighter;
import org.apache.lucene.search.highlight.InvalidTokenOffsetsException;
import org.apache.lucene.search.highlight.QueryScorer;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.ClassicSimilarity;
import org.apache.lucene.search.similarities.PerFieldSimilarityWrapper;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.search.vectorhighlight.FastVectorHighlighter;
import org.apache.lucene.store.Directory;
import org.apache.lucene.tests.analysis.MockAnalyzer;
import org.apache.lucene.tests.search.CheckHits;
import org.apache.lucene.tests.util.LuceneTestCase;
import org.apache.lucene.util.BytesRef;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.OkapiBM25Similarity;

/** Fixed cases of Lucene's queries and tools on our searcher, models and query. {@link DifferentialTest} draws more. */
public class DropInTest extends LuceneTestCase {
    private static RandomIndex indexOf(List<String> texts) throws IOException {
        RandomIndex index = new RandomIndex(random(), 10, draw -> 1);
        for (int id = 0; id < texts.size(); id++) {
            index.put(id, List.of(), List.of(texts.get(id).split(" ")));
        }
        return index;
    }

    private static Query term(String token) {
        return new TermQuery(new Term(TEXT, token));
    }

    public void testRareMisspellingDoesNotOutrankTheWord() throws IOException {
        List<String> texts = new ArrayList<>(List.of("refunt now"));
        texts.addAll(Collections.nCopies(50, "refund now"));
        texts.addAll(Collections.nCopies(50, "other words"));
        Query blended = new BlendedTermQuery.Builder()
                .add(new Term(TEXT, "refund"))
                .add(new Term(TEXT, "refunt"), 0.8f)
                .build();
        try (RandomIndex index = indexOf(texts);
                DirectoryReader reader = index.open()) {
            List<Similarity> similarities = new ArrayList<>(List.of(new BM25Similarity(), new ClassicSimilarity()));
            Stream.of("bm25", "tfidf", "lucene-bm25", "bm25s:method=bm25+")
                    .map(Models::parse)
                    .forEach(similarities::add);
            for (Similarity similarity : similarities) {
                for (Query query : List.of(new FuzzyQuery(new Term(TEXT, "refund"), 1), blended)) {
                    ScoreDoc[] hits = new ExactSearcher(reader, similarity).search(query, 100).scoreDocs;
                    assertEquals(similarity + " " + query, 0, hits[50].doc);
                }
            }
        }
    }

    public void testDeletedMisspellingsDoNotMakeTheLastOneRare() throws IOException {
        List<String> texts = new ArrayList<>(Collections.nCopies(30, "refunt now"));
        texts.addAll(Collections.nCopies(10, "refund now"));
        texts.addAll(Collections.nCopies(200, "other words"));
        try (RandomIndex index = indexOf(texts)) {
            index.writer.flush();
            for (int id = 1; id < 30; id++) {
                index.delete(id);
            }
            try (DirectoryReader reader = index.open()) {
                assertTrue(reader.hasDeletions());
                ExactSearcher searcher = new ExactSearcher(reader, Models.parse("tfidf"));
                ScoreDoc[] hits = searcher.search(new FuzzyQuery(new Term(TEXT, "refund"), 1), 20).scoreDocs;
                assertEquals(0.5 * Math.log10(211.0 / 10), hits[0].score, 1e-6);
                assertEquals(0.5 * Math.log10(211.0 / 10) * 5 / 6, hits[10].score, 1e-6);
            }
        }
    }

    public void testBlendedCountAboveTheFieldsSize() throws IOException {
        try (RandomIndex index = indexOf(Collections.nCopies(9, "a"))) {
            index.put(9, List.of("a"), List.of("b"));
            try (DirectoryReader reader = index.open()) {
                IndexSearcher plain = new IndexSearcher(reader);
                plain.setSimilarity(Models.parse("bm25:idf=robertson"));
                Query query = new BlendedTermQuery.Builder()
                        .add(new Term(TEXT, "a"))
                        .add(new Term(TITLE, "a"))
                        .build();
                assertEquals(0, plain.explain(query, 9).getValue().floatValue(), 0);
            }
        }
    }

    public void testConjunctionOfCombinedFields() throws IOException {
        try (RandomIndex index = new RandomIndex(random(), 50, draw -> 1 + draw / 100)) {
            index.add(10_000);
            BooleanQuery.Builder both = new BooleanQuery.Builder();
            for (String token : List.of("t1", "t2")) {
                both.add(
                        new CombinedFieldQuery.Builder(token)
                                .addField(TITLE, 2)
                                .addField(TEXT)
                                .build(),
                        Occur.MUST);
            }
            try (DirectoryReader reader = index.open()) {
                for (IndexSearcher searcher :
                        List.of(new IndexSearcher(reader), new ExactSearcher(reader, new BM25Similarity()))) {
                    searcher.setSimilarity(new OkapiBM25Similarity());
                    List<ScoreDoc> expected =
                            TopHitsTest.exhaustive(searcher, both.build()).subList(0, 10);
                    assertEquals(
                            expected.toString(),
                            List.of(searcher.search(both.build(), 10).scoreDocs).toString());
                }
            }
        }
    }

    public void testJoinsFacetsAndNormsSeeTheCallersReader() throws IOException {
        try (RandomIndex index = new RandomIndex(random(), 20, draw -> 50 + draw / 5)) {
            index.add(60);
            index.writer.flush();
            index.add(30);
            try (DirectoryReader reader = index.open()) {
                IndexSearcher plain = new IndexSearcher(reader);
                plain.setSimilarity(new OkapiBM25Similarity());
                ExactSearcher exact = new ExactSearcher(reader, new OkapiBM25Similarity());
                Query join = RandomQueries.globalOrdinalJoin(
                        term("t20"), term("t19"), exact, org.apache.lucene.search.join.ScoreMode.None);
                for (Query query : List.of(join, FunctionScoreQuery.boostByQuery(join, term("t18"), 2))) {
                    CheckHits.checkEqual(query, plain.search(query, 99).scoreDocs, exact.search(query, 99).scoreDocs);
                }

                DrillDownQuery red = new DrillDownQuery(FACETS, term("t3"));
                red.add(COLOUR, "c1");
                SortedSetDocValuesReaderState state = new DefaultSortedSetDocValuesReaderState(reader, FACETS);
                DrillSideways.DrillSidewaysResult result = new DrillSideways(exact, FACETS, state).search(red, 9);
                assertEquals(
                        new DrillSideways(plain, FACETS, state)
                                .search(red, 9)
                                .facets
                                .getAllChildren(COLOUR),
                        result.facets.getAllChildren(COLOUR));
                CheckHits.checkEqual(red, exact.search(red, 9).scoreDocs, result.hits.scoreDocs);

                Query norms = new FunctionQuery(new NormValueSource(TEXT));
                plain.setSimilarity(new ClassicSimilarity());
                exact.setSimilarity(new PerFieldSimilarityWrapper() {
                    @Override
                    public Similarity get(String field) {
                        return field.equals(TEXT) ? new ClassicSimilarity() : new OkapiBM25Similarity();
                    }
                });
                CheckHits.checkEqual(norms, plain.search(norms, 99).scoreDocs, exact.search(norms, 99).scoreDocs);
            }
        }
    }

    public void testPrunedTermsMakeNoHitForAnyCollectorButStillFilter() throws Exception {
        try (RandomIndex index =
                        indexOf(List.of("the dog", "the cat", "the cat cat", "the bird", "the fish", "the end"));
                DirectoryReader reader = index.open()) {
            for (String model : List.of("sklearn:max_df=0.9", "sklearn:max_df=0.9,norm=none")) {
                ExactSearcher searcher = new ExactSearcher(reader, Models.parse(model));
                Query query = new QueryParser(TEXT, new MockAnalyzer(random())).parse("+(the dog) cat");
                assertEquals(1, searcher.search(query, 9).scoreDocs.length);
                assertEquals(1, searcher.count(query));
                assertEquals(1, searcher.search(query, 9, Sort.INDEXORDER).scoreDocs.length);
                for (Occur occur : List.of(Occur.FILTER, Occur.MUST_NOT)) {
                    Query cats = new BooleanQuery.Builder()
                            .add(term("cat"), Occur.MUST)
                            .add(term("the"), occur)
                            .build();
                    assertEquals(occur == Occur.FILTER ? 2 : 0, searcher.search(cats, 9).scoreDocs.length);
                    assertEquals(occur == Occur.FILTER ? 2 : 0, searcher.count(cats));
                }
            }
        }
    }

    public void testFuzzyExplanationsAndSortedScores() throws IOException {
        try (RandomIndex index = indexOf(List.of("refund now", "refunt refund", "refunds", "other"));
                DirectoryReader reader = index.open()) {
            for (String model : List.of("sklearn", "bm25s:method=bm25+")) {
                ExactSearcher searcher = new ExactSearcher(reader, Models.parse(model));
                Query query = new FuzzyQuery(new Term(TEXT, "refund"), 1);
                ScoreDoc[] sorted = searcher.search(query, 9, Sort.INDEXORDER, true).scoreDocs;
                assertEquals(3, sorted.length);
                for (ScoreDoc hit : searcher.search(query, 9).scoreDocs) {
                    assertEquals(
                            hit.score,
                            searcher.explain(query, hit.doc).getValue().floatValue(),
                            0);
                    assertEquals(hit.score, sorted[hit.doc].score, 0);
                }
            }
        }
    }

    public void testAbsentTermsInASegmentWithoutTheField() throws IOException {
        try (RandomIndex index = indexOf(List.of("a b", "b"))) {
            index.writer.flush();
            index.put(2, List.of("a"), List.of("c"));
            try (DirectoryReader reader = index.open()) {
                ExactSearcher searcher = new ExactSearcher(reader, Models.parse("bm25s:method=bm25+"));
                Query query = new BagOfWordsQuery.Builder()
                        .add(WeightedField.parseList("title,text"), new BytesRef("a"), 1)
                        .build();
                // Both idfs are ln((3 + 1) / 1). The title gives delta alone; the text has f = 1, L = 2 and A = 4 / 3.
                double expected = Math.log(4) * (0.5 + 2.5 / (1 + 1.5 * (0.25 + 0.75 * 1.5)) + 0.5);
                assertEquals(expected, searcher.explain(query, 0).getValue().floatValue(), 1e-6);
            }
        }
    }

    public void testTermThatLooksLikeAPlaceholder() throws IOException {
        try (Directory directory = newDirectory();
                IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig())) {
            for (String value : List.of("deleted term", "", "other")) {
                writer.addDocument(List.of(new StringField(TEXT, value, Field.Store.NO)));
            }
            try (DirectoryReader reader = DirectoryReader.open(writer)) {
                ExactSearcher searcher = new ExactSearcher(reader, Models.parse("tfidf"));
                for (int doc = 0; doc < 2; doc++) {
                    String token = doc == 0 ? "deleted term" : "";
                    assertEquals(
                            Math.log10(3),
                            searcher.explain(term(token), doc).getValue().floatValue(),
                            1e-6);
                    assertEquals(1, searcher.weighting(TEXT).docFreq(new BytesRef(token)));
                }
            }
        }
    }

    public void testClassicAndFastVectorHighlighters() throws IOException, InvalidTokenOffsetsException {
        String text = "no refund after opening";
        FieldType type = new FieldType(TextField.TYPE_STORED);
        type.setStoreTermVectors(true);
        type.setStoreTermVectorPositions(true);
        type.setStoreTermVectorOffsets(true);
        BagOfWordsQuery.Builder bag = new BagOfWordsQuery.Builder()
                .add(WeightedField.parseList("title^2,text"), new BytesRef("refund"), 1)
                .addOptional(new Term(TEXT, "opening"), 0.5f);
        IntStream.range(0, 1100).forEach(i -> bag.add(new Term(TEXT, "beyond the clause limit " + i)));
        Analyzer analyzer = new MockAnalyzer(random());
        try (Directory directory = newDirectory();
                IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(analyzer))) {
            writer.addDocument(List.of(new Field(TEXT, text, type)));
            try (DirectoryReader reader = DirectoryReader.open(writer)) {
                ExactSearcher exact = new ExactSearcher(reader, Models.parse("sklearn"));
                for (Query query : List.of(
                        bag.build(),
                        new IndexSearcher(reader).rewrite(bag.build()),
                        exact.rewrite(RandomIndex.disjunction(TEXT, List.of("refund", "opening"))))) {
                    Highlighter classic = new Highlighter(new QueryScorer(query, TEXT));
                    assertEquals(
                            "no <B>refund</B> after <B>opening</B>", classic.getBestFragment(analyzer, TEXT, text));
                    FastVectorHighlighter fast = new FastVectorHighlighter();
                    assertEquals(
                            "no <b>refund</b> after <b>opening</b>",
                            fast.getBestFragment(fast.getFieldQuery(query, reader), reader, 0, TEXT, 100));
                }
            }
        }
    }
}
