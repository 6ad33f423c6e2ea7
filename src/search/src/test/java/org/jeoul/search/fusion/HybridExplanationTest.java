package org.jeoul.search.fusion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.KnnFloatVectorField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.jeoul.search.ExactSearcher;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.compare.Recomputation;
import org.jeoul.similarity.compare.Recomputation.Outcome;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The keyword scores are 3, 1 and 0 for "a", and the vectors' are 1/5, 1/2 and 1. The rankings weigh 2 and 1. */
class HybridExplanationTest {
    private static final List<String> TEXTS = List.of("a a a b", "a b", "c");

    @ParameterizedTest
    @CsvSource({
        "RRF, a, 0.04865990", // 2/61 + 1/63
        "MINMAX, a, 2", // 2 * 1 + 0
        "ZSCORE, a, 4", // 2 * (3 - 1) / 1 + 0
        "MINMAX, b, 2.375", // equal keyword scores: 2 * 1 + (1/2 - 1/5) / (1 - 1/5)
        "MINMAX, z, 1" // the vector alone
    })
    void explainsEachFusedScore(Fusion.Method method, String word, double best) throws IOException {
        try (IndexWriter writer = new IndexWriter(new ByteBuffersDirectory(), new IndexWriterConfig())) {
            for (int doc = 0; doc < TEXTS.size(); doc++) {
                writer.addDocument(List.of(
                        new TextField("text", TEXTS.get(doc), Field.Store.NO),
                        new KnnFloatVectorField("vector", new float[] {doc})));
            }
            try (DirectoryReader reader = DirectoryReader.open(writer)) {
                IndexSearcher searcher = new ExactSearcher(reader, Models.parse("tfidf:tf=raw,idf=none"));
                HybridSearch hybrid = new HybridSearch("vector", new Fusion(method, 60, List.of(2.0, 1.0)));
                Query query = new TermQuery(new Term("text", word));
                ScoreDoc[] hits = hybrid.search(searcher, query, new float[] {2}, 3).scoreDocs;
                List<Explanation> explanations = hybrid.explain(searcher, query, new float[] {2}, 3);

                assertEquals(3, explanations.size());
                assertEquals(best, explanations.getFirst().getValue().doubleValue(), 1e-7);
                for (int i = 0; i < hits.length; i++) {
                    Recomputation nodes = Recomputation.of(explanations.get(i));
                    assertEquals(hits[i].score, nodes.node().getValue());
                    assertTrue(nodes.holds() && nodes.find(Outcome.UNCHECKED).isEmpty(), nodes.toString());
                    boolean hasWord = TEXTS.get(hits[i].doc).contains(word);
                    assertEquals(hasWord, nodes.toString().contains("weight(text:" + word), nodes.toString());
                }
            }
        }
    }
}
