package org.jeoul.search;

import static org.jeoul.search.RandomIndex.COLOUR;
import static org.jeoul.search.RandomIndex.FACETS;
import static org.jeoul.search.RandomIndex.NUMBER;
import static org.jeoul.search.RandomIndex.TEXT;

import com.carrotsearch.randomizedtesting.generators.RandomPicks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.document.IntField;
import org.apache.lucene.facet.DrillDownQuery;
import org.apache.lucene.facet.DrillSideways;
import org.apache.lucene.facet.FacetResult;
import org.apache.lucene.facet.Facets;
import org.apache.lucene.facet.FacetsCollectorManager;
import org.apache.lucene.facet.sortedset.DefaultSortedSetDocValuesReaderState;
import org.apache.lucene.facet.sortedset.SortedSetDocValuesFacetCounts;
import org.apache.lucene.facet.sortedset.SortedSetDocValuesReaderState;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MultiBits;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Matches;
import org.apache.lucene.search.MatchesIterator;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.SortedNumericSelector;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.ClassicSimilarity;
import org.apache.lucene.search.similarities.LMDirichletSimilarity;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.search.uhighlight.UnifiedHighlighter;
import org.apache.lucene.tests.analysis.MockAnalyzer;
import org.apache.lucene.tests.util.LuceneTestCase;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.IOUtils;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.junit.AfterClass;
import org.junit.BeforeClass;

/** Random query trees, run in every way that Lucene offers, on an index large enough to prune and to have dense terms. */
public class DifferentialTest extends LuceneTestCase {
    private static final Sort BY_NUMBER =
            new Sort(IntField.newSortField(NUMBER, false, SortedNumericSelector.Type.MIN));

    private static RandomIndex index;
    private static DirectoryReader reader;
    private static SortedSetDocValuesReaderState facetState;

    @BeforeClass
    public static void build() throws IOException {
        index = new RandomIndex(random(), 400, draw -> draw < 20 ? 0 : draw < 960 ? 1 + draw % 12 : draw / 8);
        for (int size : new int[] {TopHitsTest.WINDOW + 2000, 1500, 40}) {
            index.add(size);
            index.writer.flush();
        }
        index.change(random().nextInt(4) == 0 ? 0 : 400);
        reader = index.open();
        facetState = new DefaultSortedSetDocValuesReaderState(reader, FACETS);
    }

    @AfterClass
    public static void close() throws IOException {
        IOUtils.close(reader, index);
        reader = null;
        index = null;
        facetState = null;
    }

    private static IndexSearcher plain(IndexReader on, Similarity similarity) {
        IndexSearcher searcher = new IndexSearcher(on);
        searcher.setSimilarity(similarity);
        return searcher;
    }

    private static ExactSearcher exact(Similarity similarity) {
        ExactSearcher searcher = new ExactSearcher(reader, similarity);
        if (random().nextInt(4) == 0) {
            searcher.setPostingsCache(new PostingsCache(random().nextInt(2) * 100_000L));
        }
        return searcher;
    }

    public void testStockSimilaritiesScoreAsUnderAPlainSearcher() throws IOException {
        for (int i = 0, runs = atLeast(40); i < runs; i++) {
            Similarity similarity = RandomPicks.randomFrom(
                    random(),
                    List.of(
                            new BM25Similarity(),
                            Models.parse("lucene-bm25"),
                            new ClassicSimilarity(),
                            new LMDirichletSimilarity()));
            IndexSearcher plain = plain(reader, similarity);
            Set<RandomQueries.Kind> kinds = EnumSet.allOf(RandomQueries.Kind.class);
            if (!(similarity instanceof ClassicSimilarity)) {
                kinds.remove(RandomQueries.Kind.CLASSIC_FUNCTIONS);
            }
            Query query = new RandomQueries(random(), plain, kinds).next();
            int k = 1 + random().nextInt(100);
            Iterator<String> actual = results(exact(similarity), query, k).iterator();
            for (String expected : results(plain, query, k)) {
                assertEquals(similarity + " " + query, expected, actual.next());
            }
        }
    }

    /** Everything that an application may ask of a searcher, as text. */
    private static List<String> results(IndexSearcher searcher, Query query, int k) throws IOException {
        List<Object> results = new ArrayList<>();
        TopDocs top = searcher.search(query, k);
        results.add(List.of(top.scoreDocs));
        results.add(searcher.count(query));
        results.add(List.of(searcher.search(query, k, BY_NUMBER, true).scoreDocs));
        results.add(colours(searcher, query));
        results.add(sideways(searcher, query).facets.getAllChildren(COLOUR));
        if (top.scoreDocs.length > 0) {
            ScoreDoc last = top.scoreDocs[top.scoreDocs.length - 1];
            results.add(List.of(searcher.searchAfter(last, query, k).scoreDocs));
            results.add(searcher.explain(query, last.doc).getValue());
            results.add(matches(searcher, query, ScoreMode.TOP_SCORES, last.doc));
            results.add(matches(searcher, query, ScoreMode.COMPLETE_NO_SCORES, last.doc));
            // By Weight.matches, it would run joins and classic functions on a searcher of its own, which they refuse.
            UnifiedHighlighter highlighter = UnifiedHighlighter.builder(searcher, new MockAnalyzer(new Random(0)))
                    .withWeightMatches(!isJoin(query) && !(searcher.getSimilarity() instanceof ClassicSimilarity))
                    .build();
            results.add(Arrays.toString(
                    highlighter.highlight(TEXT, query, new TopDocs(top.totalHits, new ScoreDoc[] {last}))));
        }
        return results.stream().map(String::valueOf).toList();
    }

    private static boolean isJoin(Query query) {
        return query.toString().contains("GlobalOrdinals") || query.toString().contains("BlockJoin");
    }

    private static FacetResult colours(IndexSearcher searcher, Query query) throws IOException {
        Facets facets =
                new SortedSetDocValuesFacetCounts(facetState, searcher.search(query, new FacetsCollectorManager()));
        return facets.getAllChildren(COLOUR);
    }

    private static DrillSideways.DrillSidewaysResult sideways(IndexSearcher searcher, Query query) throws IOException {
        DrillDownQuery drillDown = new DrillDownQuery(FACETS, query);
        drillDown.add(COLOUR, "c1");
        return new DrillSideways(searcher, FACETS, facetState).search(drillDown, 5);
    }

    /** Returns the positions at which a query matches a document's text, or null if the document is no hit. */
    private static Set<Integer> matches(IndexSearcher searcher, Query query, ScoreMode mode, int doc)
            throws IOException {
        LeafReaderContext leaf = reader.leaves().get(ReaderUtil.subIndex(doc, reader.leaves()));
        Matches matches =
                searcher.createWeight(searcher.rewrite(query), mode, 1).matches(leaf, doc - leaf.docBase);
        Set<Integer> positions = new TreeSet<>();
        for (MatchesIterator each = matches == null ? null : matches.getMatches(TEXT); each != null && each.next(); ) {
            positions.add(each.startPosition());
        }
        return matches == null ? null : positions;
    }

    public void testEveryModelIsConsistent() throws IOException {
        List<Model> models = new ArrayList<>(Models.names().stream()
                .map(Models::parse)
                .filter(Model::hasWeighting)
                .toList());
        Stream.generate(() -> RandomModels.any(random())).limit(atLeast(15)).forEach(models::add);
        for (Model model : models) {
            Set<RandomQueries.Kind> kinds = EnumSet.of(RandomQueries.Kind.INDEX_BOUND);
            if (!model.needsExactSearcher()) {
                kinds.add(RandomQueries.Kind.STORED_NORMS);
                IndexSearcher plain = plain(reader, model);
                checkConsistent(plain, new RandomQueries(random(), plain, kinds).next());
            }
            ExactSearcher exact = exact(model);
            for (int i = 0; i < 3; i++) {
                checkConsistent(exact, new RandomQueries(random(), exact, kinds).next());
            }
        }
    }

    private static void checkConsistent(IndexSearcher searcher, Query query) throws IOException {
        String context = searcher.getClass().getSimpleName() + " " + searcher.getSimilarity() + " " + query;
        try {
            TopHitsTest.check(searcher, query, random());
            checkCollectorsAgree(searcher, query);
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError(context, e);
        }
    }

    private static void checkCollectorsAgree(IndexSearcher searcher, Query query) throws IOException {
        List<ScoreDoc> all = TopHitsTest.exhaustive(searcher, query);
        Map<Integer, Float> scores = new HashMap<>();
        all.forEach(hit -> scores.put(hit.doc, hit.score));
        assertEquals(all.size(), searcher.count(query));
        ScoreDoc[] inOrder = searcher.search(query, reader.maxDoc(), Sort.INDEXORDER).scoreDocs;
        assertTrue(Stream.of(inOrder)
                .map(hit -> hit.doc)
                .collect(Collectors.toSet())
                .equals(scores.keySet()));
        FacetResult colours = colours(searcher, query);
        assertEquals(all.size(), colours == null ? 0 : colours.value.intValue());
        for (ScoreDoc hit : searcher.search(query, 10, BY_NUMBER, true).scoreDocs) {
            assertEquals(scores.get(hit.doc), hit.score, 0);
        }

        Bits live = MultiBits.getLiveDocs(reader);
        for (int i = 0; i < 4; i++) {
            int doc = i % 2 == 0 || all.isEmpty()
                    ? random().nextInt(reader.maxDoc())
                    : RandomPicks.randomFrom(random(), all).doc;
            if (live == null || live.get(doc)) {
                Explanation explanation = searcher.explain(query, doc);
                assertEquals(
                        scores.get(doc),
                        explanation.isMatch() ? explanation.getValue().floatValue() : null);
                // Lucene's joins answer with the matches of their inner query.
                if (!isJoin(query)) {
                    ScoreMode mode = RandomPicks.randomFrom(random(), ScoreMode.values());
                    assertEquals(scores.containsKey(doc), matches(searcher, query, mode, doc) != null);
                }
            }
        }
    }

    /** A plain searcher is exact on an index with wide norms and no deletions, so there it gives the expected scores. */
    public void testScoresAreThoseOfAnIndexOfTrueLengths() throws IOException {
        try (RandomIndex rebuilt = index.rebuiltWithWideNorms();
                DirectoryReader rebuiltReader = rebuilt.open()) {
            for (int i = 0, runs = atLeast(40); i < runs; i++) {
                Model model = RandomModels.termByTerm(random());
                if (!model.isLucenePreset()) {
                    IndexSearcher expected = plain(rebuiltReader, model);
                    RandomQueries queries =
                            new RandomQueries(random(), expected, EnumSet.of(RandomQueries.Kind.STORED_NORMS));
                    Query query = queries.next();
                    ExactSearcher exact = exact(model);
                    assertSameScores(model + " " + query, expected.search(query, 20), exact.search(query, 20));
                    Query base = queries.nextToWrap();
                    assertSameScores(model + " " + base, filtered(expected, base), sideways(exact, base).hits);
                }
            }
        }
    }

    private static TopDocs filtered(IndexSearcher searcher, Query query) throws IOException {
        DrillDownQuery drillDown = new DrillDownQuery(FACETS, query);
        drillDown.add(COLOUR, "c1");
        return searcher.search(drillDown, 5);
    }

    private static void assertSameScores(String context, TopDocs expected, TopDocs actual) {
        assertEquals(context, expected.scoreDocs.length, actual.scoreDocs.length);
        for (int rank = 0; rank < expected.scoreDocs.length; rank++) {
            float score = expected.scoreDocs[rank].score;
            assertEquals(context, score, actual.scoreDocs[rank].score, score * 1e-6);
        }
    }
}
