package org.jeoul.experiments.matrix;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.analysis.ko.KoreanAnalyzer;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.QueryBuilder;
import org.jeoul.experiments.matrix.PeerIndex.History;
import org.jeoul.search.ExactSearcher;
import org.jeoul.search.weights.DocumentTermMatrix;
import org.jeoul.search.weights.TermVector;
import org.jeoul.search.weights.TermWeights;
import org.jeoul.similarity.SklearnAnalyzer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares tokens, scores, matrices and cosines with the recorded output of the Python libraries. */
class PeersTest {
    private static final double RELATIVE_ERROR = 1e-6;

    static Stream<Arguments> recordings() {
        return Stream.of("all-documents", "term-in-every-document", "bigrams", "nori")
                .flatMap(name -> Stream.of(History.values()).map(history -> Arguments.of(name, history)));
    }

    @Test
    void tokensEqualScikitLearns() throws IOException {
        for (JsonNode row : PeerFiles.rows("expected/tokens.jsonl")) {
            JsonNode range = row.get("ngram_range");
            Map<BytesRef, Integer> expected = new TreeMap<>();
            PeerFiles.strings(row.get("tokens")).forEach(token -> expected.merge(new BytesRef(token), 1, Integer::sum));
            try (Analyzer analyzer =
                    new SklearnAnalyzer(range.get(0).asInt(), range.get(1).asInt())) {
                assertEquals(
                        expected,
                        TermVector.countTokens(analyzer, "", row.get("text").asText()),
                        row.toString());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void scoresAndWeightsEqualThePeers(String name, History history) throws IOException {
        List<JsonNode> rows = PeerFiles.rows("expected/" + name + ".jsonl");
        Map<String, String> texts = PeerFiles.texts("corpus.jsonl");
        texts.keySet().retainAll(PeerFiles.strings(rows.getFirst().get("documents")));
        List<String> queries = List.copyOf(PeerFiles.texts("queries.jsonl").values());
        try (PeerIndex index =
                new PeerIndex(texts, analyzer(rows.getFirst().get("analyzer").asText()), history)) {
            for (JsonNode row : rows.subList(1, rows.size())) {
                ExactSearcher searcher = index.searcher(row.get("model").asText());
                for (int query = 0; query < queries.size(); query++) {
                    checkScores(
                            index,
                            searcher,
                            texts,
                            queries.get(query),
                            row.get("scores").get(query));
                }
                if (row.has("terms")) {
                    checkMatrix(index, searcher, List.copyOf(texts.keySet()), row);
                    checkCosines(index, searcher, texts, row.get("cosines"));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(History.class)
    void scoresEqualBm25s(History history) throws IOException {
        Map<String, String> texts = PeerFiles.texts("bm25s/corpus.jsonl");
        try (PeerIndex index = new PeerIndex(texts, new WhitespaceAnalyzer(), history)) {
            for (JsonNode row : PeerFiles.rows("bm25s/scores.jsonl")) {
                String model = "bm25s:method=" + row.get("method").asText() + ",k1=" + row.get("k1") + ",b="
                        + row.get("b") + ",delta=" + row.get("delta");
                checkScores(
                        index, index.searcher(model), texts, row.get("query").asText(), row.get("scores"));
            }
        }
    }

    private static Analyzer analyzer(String name) {
        return switch (name) {
            case "nori" -> new KoreanAnalyzer();
            case "sklearn-bigrams" -> new SklearnAnalyzer(1, 2);
            default -> new SklearnAnalyzer();
        };
    }

    private static void checkScores(
            PeerIndex index, ExactSearcher searcher, Map<String, String> texts, String text, JsonNode expected)
            throws IOException {
        Query query = index.query(text);
        Map<Integer, Float> hits = scoresByDoc(searcher.search(query, 1000));
        Query asBoolean = new QueryBuilder(index.analyzer).createBooleanQuery(PeerIndex.FIELD, text);
        assertEquals(hits, scoresByDoc(searcher.search(asBoolean, 1000)), searcher.getSimilarity() + ", " + asBoolean);
        int position = 0;
        for (Map.Entry<String, String> document : texts.entrySet()) {
            String where = searcher.getSimilarity() + ", query '" + text + "', document " + document.getKey();
            double score = expected.get(position++).asDouble();
            int doc = index.doc(document.getKey());
            Float hit = hits.remove(doc);
            if (hit == null) {
                // Some peers score a document for the terms that it lacks; it is no hit here.
                assertTrue(score == 0 || !index.shareATerm(text, document.getValue()), where);
            } else {
                assertClose(score, hit, where);
                assertEquals(hit, searcher.explain(query, doc).getValue().floatValue(), where);
            }
        }
        assertEquals(Map.of(), hits, "hits among deleted documents");
    }

    private static void checkMatrix(PeerIndex index, ExactSearcher searcher, List<String> ids, JsonNode expected)
            throws IOException {
        TermWeights weights = new TermWeights(searcher, PeerIndex.FIELD);
        List<String> terms = PeerFiles.strings(expected.get("terms"));
        Map<Integer, double[]> rows = new HashMap<>();
        try (Directory scratch = new ByteBuffersDirectory();
                DocumentTermMatrix matrix = weights.matrix(scratch)) {
            assertEquals(
                    terms,
                    IntStream.range(0, matrix.columns()).mapToObj(matrix::term).toList());
            matrix.forEachRow((doc, columns, vector) -> {
                double[] cells = new double[terms.size()];
                for (int i = 0; i < columns.length; i++) {
                    cells[columns[i]] = vector.weight(i);
                }
                rows.put(doc, cells);
            });
        }
        assertEquals(ids.size(), rows.size());
        for (int row = 0; row < ids.size(); row++) {
            int doc = index.doc(ids.get(row));
            double[] cells = new double[terms.size()];
            JsonNode columns = expected.get("columns").get(row);
            for (int i = 0; i < columns.size(); i++) {
                cells[columns.get(i).asInt()] =
                        expected.get("weights").get(row).get(i).asDouble();
            }
            TermVector alone = weights.vector(doc);
            for (int column = 0; column < cells.length; column++) {
                String where = searcher.getSimilarity() + ", " + terms.get(column) + " in " + ids.get(row);
                assertClose(cells[column], rows.get(doc)[column], where);
                assertClose(cells[column], alone.weight(terms.get(column)), where);
            }
        }
    }

    private static void checkCosines(
            PeerIndex index, ExactSearcher searcher, Map<String, String> texts, JsonNode expected) throws IOException {
        TermWeights weights = new TermWeights(searcher, PeerIndex.FIELD);
        List<String> ids = List.copyOf(texts.keySet());
        List<TermVector> vectors =
                weights.vectors(ids.stream().mapToInt(index::doc).toArray());
        for (int row = 0; row < ids.size(); row++) {
            TermVector asNewText = weights.vector(index.analyzer, texts.get(ids.get(row)) + " zebra zebra");
            Map<Integer, Float> nearText = scoresByDoc(weights.similar(asNewText, 1000));
            Map<Integer, Float> nearDoc = scoresByDoc(weights.similar(index.doc(ids.get(row)), 1000));
            for (int other = 0; other < ids.size(); other++) {
                String where = searcher.getSimilarity() + ", cosine of " + ids.get(row) + " and " + ids.get(other);
                double cosine = expected.get(row).get(other).asDouble();
                int doc = index.doc(ids.get(other));
                assertClose(cosine, vectors.get(row).cosine(vectors.get(other)), where);
                assertClose(cosine, nearText.getOrDefault(doc, 0f), where);
                assertClose(other == row ? 0 : cosine, nearDoc.getOrDefault(doc, 0f), where);
            }
        }
    }

    private static Map<Integer, Float> scoresByDoc(TopDocs top) {
        return scoresByDoc(List.of(top.scoreDocs));
    }

    private static Map<Integer, Float> scoresByDoc(List<ScoreDoc> hits) {
        return hits.stream().collect(Collectors.toMap(hit -> hit.doc, hit -> hit.score));
    }

    private static void assertClose(double expected, double actual, String where) {
        assertEquals(expected, actual, RELATIVE_ERROR * Math.abs(expected), where);
    }
}
