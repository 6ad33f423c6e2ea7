package org.jeoul.search.fusion;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.KnnFloatVectorField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.VectorSimilarityFunction;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TotalHits;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.jeoul.search.fusion.Fusion.Hit;
import org.junit.jupiter.api.Test;

class FusionTest {
    private static final List<List<Hit<String>>> TWO = List.of(
            List.of(new Hit<>("a", 10), new Hit<>("b", 4), new Hit<>("c", 2)),
            List.of(new Hit<>("b", -1), new Hit<>("d", -3)));

    @Test
    void reciprocalRankEqualsLucenes() {
        Random random = new Random(1);
        for (int round = 0; round < 50; round++) {
            TopDocs[] rankings = {shuffled(random), shuffled(random), shuffled(random)};
            ScoreDoc[] expected = TopDocs.rrf(20, 60, rankings).scoreDocs;
            assertEquals(Arrays.toString(expected), Arrays.toString(Fusion.RRF.fuse(20, rankings).scoreDocs));
        }
    }

    @Test
    void weightedSumScalesEachRankingFromZeroToOne() {
        assertEquals(
                Map.of("a", 2.0, "b", 0.5 + 3, "c", 0.0, "d", 0.0),
                Fusion.weightedSum(2, 3).scores(TWO));
        assertEquals(Map.of("a", 1.0), Fusion.weightedSum().scores(List.of(List.of(new Hit<>("a", 0.2)), List.of())));
    }

    @Test
    void zScoresCountDeviationsAboveTheLowest() {
        Map<String, Double> fused = new Fusion(Fusion.Method.ZSCORE, 60, List.of()).scores(TWO);
        // The first ranking's variance is 104/9, the second's 1.
        assertEquals(2 / Math.sqrt(104 / 9.0) + 2, fused.get("b"), 1e-12);
    }

    @Test
    void badWeightsAreRefused() {
        assertThrows(IllegalArgumentException.class, () -> Fusion.weightedSum(1).scores(TWO));
        assertThrows(IllegalArgumentException.class, () -> Fusion.weightedSum(1, -1));
        assertThrows(IllegalArgumentException.class, () -> Fusion.weightedSum(0, 0));
    }

    @Test
    void hybridSearchPutsFirstWhatBothSidesFind() throws IOException {
        try (Directory directory = new ByteBuffersDirectory();
                IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig())) {
            add(writer, "car car", 0, 1);
            add(writer, "automobile", 1, 0.5f);
            add(writer, "car park", 1, 0);
            try (DirectoryReader reader = DirectoryReader.open(writer)) {
                IndexSearcher searcher = new IndexSearcher(reader);
                Query car = new TermQuery(new Term("text", "car"));
                HybridSearch hybrid = new HybridSearch("vector", Fusion.RRF);

                ScoreDoc[] hits = hybrid.search(searcher, car, new float[] {1, 0}, 3).scoreDocs;
                assertArrayEquals(
                        new int[] {2, 0, 1},
                        Arrays.stream(hits).mapToInt(hit -> hit.doc).toArray());
                assertEquals(1 / 62.0 + 1 / 61.0, hits[0].score, 1e-8);
                assertEquals(
                        "the query's vector has 3 dimensions, but the documents' have 2",
                        assertThrows(
                                        IllegalArgumentException.class,
                                        () -> hybrid.search(searcher, car, new float[] {1, 0, 0}, 3))
                                .getMessage());
            }
        }
    }

    private static void add(IndexWriter writer, String text, float... vector) throws IOException {
        writer.addDocument(List.of(
                new TextField("text", text, Field.Store.NO),
                new KnnFloatVectorField("vector", vector, VectorSimilarityFunction.COSINE)));
    }

    private static TopDocs shuffled(Random random) {
        List<Integer> docs = new ArrayList<>(IntStream.range(0, 40).boxed().toList());
        Collections.shuffle(docs, random);
        ScoreDoc[] hits = IntStream.range(0, random.nextInt(30))
                .mapToObj(i -> new ScoreDoc(docs.get(i), 100 - i))
                .toArray(ScoreDoc[]::new);
        return new TopDocs(new TotalHits(hits.length, TotalHits.Relation.EQUAL_TO), hits);
    }
}
