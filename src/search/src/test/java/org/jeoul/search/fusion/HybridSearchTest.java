package org.jeoul.search.fusion;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.IntPoint;
import org.apache.lucene.document.KnnFloatVectorField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.facet.DrillDownQuery;
import org.apache.lucene.facet.FacetsConfig;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.queries.function.FunctionScoreQuery;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.DoubleValuesSource;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.store.Directory;
import org.apache.lucene.tests.util.LuceneTestCase;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.search.ExactSearcher;
import org.jeoul.similarity.OkapiBM25Similarity;

/** What a keyword query rules out, the nearest neighbours must not bring back. */
public class HybridSearchTest extends LuceneTestCase {
    private static final Query LEAVE = new TermQuery(new Term("text", "휴가"));
    private static final Query IT = new TermQuery(new Term("dept", "it"));
    private static final Query HR = new TermQuery(new Term("dept", "hr"));

    private static Query both(Query first, Occur firstOccur, Query second, Occur secondOccur) {
        return new BooleanQuery.Builder()
                .add(first, firstOccur)
                .add(second, secondOccur)
                .build();
    }

    private static Set<Integer> hits(Query keywords) throws IOException {
        try (Directory directory = newDirectory();
                IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig())) {
            for (int doc = 0; doc < 4; doc++) {
                writer.addDocument(List.of(
                        new TextField("text", doc % 2 == 0 ? "휴가" : "연차", Field.Store.NO),
                        new StringField("dept", doc < 2 ? "it" : "hr", Field.Store.NO),
                        new IntPoint("year", doc),
                        new KnnFloatVectorField("vector", new float[] {doc})));
            }
            try (DirectoryReader reader = DirectoryReader.open(writer)) {
                IndexSearcher searcher = new ExactSearcher(reader, new OkapiBM25Similarity());
                TopDocs top = new HybridSearch("vector", Fusion.RRF).search(searcher, keywords, new float[] {3}, 9);
                return Stream.of(top.scoreDocs).map(hit -> hit.doc).collect(Collectors.toSet());
            }
        }
    }

    public void testFiltersAndExclusionsBindTheVectorSide() throws IOException {
        Query filtered = both(LEAVE, Occur.MUST, IT, Occur.FILTER);
        DrillDownQuery drillDown = new DrillDownQuery(new FacetsConfig(), LEAVE);
        drillDown.add("dept", IT);
        for (Query keywords : List.of(
                filtered,
                both(LEAVE, Occur.SHOULD, HR, Occur.MUST_NOT),
                both(LEAVE, Occur.MUST, IT, Occur.MUST),
                both(LEAVE, Occur.MUST, IntPoint.newRangeQuery("year", 0, 1), Occur.MUST),
                both(new MatchNoDocsQuery("no words"), Occur.MUST, IT, Occur.FILTER),
                both(filtered, Occur.MUST, HR, Occur.SHOULD),
                both(filtered, Occur.SHOULD, new BoostQuery(filtered, 2), Occur.SHOULD),
                new ConstantScoreQuery(filtered),
                FunctionScoreQuery.boostByValue(filtered, DoubleValuesSource.constant(2)),
                drillDown)) {
            assertEquals(keywords.toString(), Set.of(0, 1), hits(keywords));
        }
    }

    public void testKeywordsDoNot() throws IOException {
        for (Query keywords : List.of(
                LEAVE,
                both(LEAVE, Occur.MUST, IT, Occur.SHOULD),
                both(LEAVE, Occur.SHOULD, both(LEAVE, Occur.MUST, IT, Occur.FILTER), Occur.SHOULD),
                new BagOfWordsQuery.Builder()
                        .add(new Term("no such field", "휴가"))
                        .build(),
                new BagOfWordsQuery.Builder().build())) {
            assertEquals(keywords.toString(), Set.of(0, 1, 2, 3), hits(keywords));
        }
    }
}
