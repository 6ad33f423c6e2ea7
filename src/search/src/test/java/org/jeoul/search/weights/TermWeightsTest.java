package org.jeoul.search.weights;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermRangeQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.tests.analysis.MockAnalyzer;
import org.apache.lucene.tests.store.MockDirectoryWrapper;
import org.apache.lucene.tests.util.LuceneTestCase;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOUtils;
import org.jeoul.search.ExactSearcher;
import org.jeoul.search.FieldWeights;
import org.jeoul.similarity.Models;

/** Checks vectors, neighbours and matrices of random indexes against weights computed from the texts. */
public class TermWeightsTest extends LuceneTestCase {
    private static final String FIELD = "text";

    private final Map<Integer, Map<String, Integer>> countsByDoc = new TreeMap<>();
    private final Map<String, Integer> docFreqs = new TreeMap<>();
    private Directory directory;
    private DirectoryReader reader;
    private double meanLength;

    @Override
    public void setUp() throws Exception {
        super.setUp();
        directory = newDirectory();
        try (IndexWriter writer =
                new IndexWriter(directory, new IndexWriterConfig(new MockAnalyzer(random())).setMaxBufferedDocs(40))) {
            for (int i = 0; i < 200; i++) {
                String id = Integer.toString(random().nextInt(150));
                int length = random().nextInt(8) == 0 ? 0 : 1 + random().nextInt(1 << random().nextInt(11));
                String text = Stream.generate(() -> "w" + random().nextInt(1 << random().nextInt(13)))
                        .limit(length)
                        .collect(Collectors.joining(" "));
                writer.updateDocument(
                        new Term("id", id),
                        List.of(
                                new StringField("id", id, Field.Store.NO),
                                new TextField(FIELD, text, Field.Store.YES)));
            }
        }
        reader = DirectoryReader.open(directory);
        for (ScoreDoc live :
                new IndexSearcher(reader).search(new TermRangeQuery("id", null, null, true, true), 200).scoreDocs) {
            Map<String, Integer> counts = new TreeMap<>();
            Stream.of(text(live.doc).split(" "))
                    .filter(word -> !word.isEmpty())
                    .forEach(word -> counts.merge(word, 1, Integer::sum));
            counts.keySet().forEach(word -> docFreqs.merge(word, 1, Integer::sum));
            countsByDoc.put(live.doc, counts);
        }
        meanLength = countsByDoc.values().stream()
                .mapToInt(TermWeightsTest::length)
                .average()
                .orElseThrow();
    }

    @Override
    public void tearDown() throws Exception {
        IOUtils.close(reader, directory);
        super.tearDown();
    }

    private String text(int doc) throws IOException {
        return reader.storedFields().document(doc).get(FIELD);
    }

    private static int length(Map<String, Integer> counts) {
        return counts.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** ATIRE's BM25, which has no norm and so takes the scan, and unit vectors, which take the searcher. */
    private Map<String, Double> expected(String model, int doc) {
        Map<String, Double> weights = new TreeMap<>();
        double lengthFactor = 0.25 + 0.75 * length(countsByDoc.get(doc)) / meanLength;
        countsByDoc
                .get(doc)
                .forEach((word, f) -> weights.put(
                        word,
                        Math.log((double) countsByDoc.size() / docFreqs.get(word))
                                * (model.equals("gensim") ? f : 2.5 * f / (f + 1.5 * lengthFactor))));
        double norm = model.equals("gensim") ? Math.sqrt(dot(weights, weights)) : 1;
        weights.replaceAll((word, weight) -> weight / norm);
        return weights;
    }

    private static double dot(Map<String, Double> a, Map<String, Double> b) {
        return a.keySet().stream()
                .mapToDouble(word -> a.get(word) * b.getOrDefault(word, 0.0))
                .sum();
    }

    private TermWeights weights(String model) throws IOException {
        return new TermWeights(new ExactSearcher(reader, Models.parse(model)), FIELD);
    }

    private void check(String model, int doc, TermVector vector) {
        Map<String, Double> expected = expected(model, doc);
        assertEquals(expected.size(), vector.size());
        int index = 0;
        for (String word : expected.keySet()) {
            assertEquals(word, vector.term(index).utf8ToString());
            assertEquals((int) countsByDoc.get(doc).get(word), vector.count(index));
            assertEquals(expected.get(word), vector.weight(index++), 1e-12);
        }
    }

    public void testVectorsAndNeighbours() throws IOException {
        for (String model : List.of("gensim", "bm25s:method=atire")) {
            TermWeights weights = weights(model);
            List<Integer> all = List.copyOf(countsByDoc.keySet());
            int[] docs = random().ints(6, 0, all.size()).map(all::get).toArray();
            List<TermVector> vectors = weights.vectors(docs);
            for (int i = 0; i < docs.length; i++) {
                check(model, docs[i], vectors.get(i));
                check(model, docs[i], weights.vector(new MockAnalyzer(random()), text(docs[i]) + " unknown"));
                checkNeighbours(model, docs[i], weights.similar(docs[i], 5));
            }
        }
    }

    private void checkNeighbours(String model, int doc, List<ScoreDoc> hits) {
        Map<String, Double> own = expected(model, doc);
        Map<Integer, Double> cosines = new HashMap<>();
        for (int other : countsByDoc.keySet()) {
            Map<String, Double> theirs = expected(model, other);
            if (other != doc && dot(own, theirs) > 0) {
                cosines.put(other, dot(own, theirs) / Math.sqrt(dot(own, own) * dot(theirs, theirs)));
            }
        }
        List<Double> best = cosines.values().stream()
                .sorted(Comparator.reverseOrder())
                .limit(5)
                .toList();
        assertEquals(best.size(), hits.size());
        for (int rank = 0; rank < hits.size(); rank++) {
            assertEquals(best.get(rank), hits.get(rank).score, 1e-6);
            assertEquals(cosines.get(hits.get(rank).doc), hits.get(rank).score, 1e-6);
        }
    }

    public void testMatrixInBlocksOfAnySize() throws IOException {
        FieldWeights weights = new ExactSearcher(reader, Models.parse("gensim")).weighting(FIELD);
        for (int blockCells : new int[] {1, 500, Transposer.MIN_BLOCK_CELLS}) {
            try (Directory scratch = new MockDirectoryWrapper(random(), new ByteBuffersDirectory())) {
                try (DocumentTermMatrix matrix = new DocumentTermMatrix(reader, FIELD, weights, scratch, blockCells)) {
                    List<String> terms = IntStream.range(0, matrix.columns())
                            .mapToObj(matrix::term)
                            .toList();
                    assertEquals(List.copyOf(docFreqs.keySet()), terms);
                    assertEquals(length(docFreqs), matrix.nonZeroCounts());
                    List<Integer> rows = new ArrayList<>();
                    matrix.forEachRow((doc, columns, vector) -> {
                        rows.add(doc);
                        check("gensim", doc, vector);
                        assertEquals(
                                List.copyOf(countsByDoc.get(doc).keySet()),
                                Arrays.stream(columns).mapToObj(terms::get).toList());
                    });
                    assertEquals(List.copyOf(countsByDoc.keySet()), rows);
                }
                assertEquals(List.of(), List.of(scratch.listAll()));
            }
        }
    }

    public void testFullDiskLeavesNoFiles() throws IOException {
        try (MockDirectoryWrapper scratch = new MockDirectoryWrapper(random(), new ByteBuffersDirectory())) {
            scratch.setMaxSizeInBytes(100);
            expectThrows(IOException.class, () -> weights("bm25").matrix(scratch));
            assertEquals(List.of(), List.of(scratch.listAll()));
        }
    }

    public void testHeaviestTermsTieInCodePointOrder() {
        List<BytesRef> terms =
                Stream.of("a", "b", "c", "d", "e").map(BytesRef::new).toList();
        TermVector vector = new TermVector(terms::get, new int[5], new double[] {-1, 2, 3, 2, 2});
        assertEquals(
                List.of("c", "b", "d"),
                vector.heaviest(3).stream().map(TermVector.Entry::term).toList());
        assertEquals(-1, vector.heaviest(Integer.MAX_VALUE).getLast().weight(), 0);
    }

    public void testRefusesDeletedDocumentsAndBadCounts() throws IOException {
        TermWeights weights = weights("bm25");
        int absent = IntStream.iterate(0, doc -> doc + 1)
                .filter(doc -> !countsByDoc.containsKey(doc))
                .findFirst()
                .orElseThrow();
        expectThrows(IllegalArgumentException.class, () -> weights.vector(absent));
        expectThrows(
                IllegalArgumentException.class,
                () -> weights.similar(countsByDoc.keySet().iterator().next(), 0));
    }
}
