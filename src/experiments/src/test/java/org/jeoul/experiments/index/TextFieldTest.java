package org.jeoul.experiments.index;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.search.ExactSearcher;
import org.jeoul.search.WeightedField;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The derived text field, against an index in which title and text really are separate fields. */
class TextFieldTest {
    @TempDir
    Path folder;

    private final Random random = new Random(4);

    @Test
    void scoresEqualThoseOfSeparateFields() throws IOException {
        Map<String, Document> live = new LinkedHashMap<>();
        for (int round = 0; round < 4; round++) {
            List<Document> batch = new ArrayList<>();
            for (int id = round * 150; id < round * 150 + 200; id++) {
                batch.add(new Document("d" + id, round == 1 ? "" : words(4), words(round == 3 ? 2 : 90)));
            }
            new Indexer(folder).analysis(Analysis.named("whitespace")).add(Corpus.of(batch));
            batch.forEach(document -> live.put(document.id(), document));
        }
        try (SearchIndex index = SearchIndex.open(folder);
                DirectoryReader separate = separateFields(live.values())) {
            for (String name : List.of("bm25", "sklearn", "tfidf:tf=max", "rank-bm25")) {
                for (String fields : List.of("text", "title", "title^2,text")) {
                    Model model = Models.parse(name);
                    ModelSearcher searcher = index.searcher(model, WeightedField.parseList(fields));
                    for (int i = 0; i < 5; i++) {
                        assertSameScores(searcher, new ExactSearcher(separate, model), words(5));
                    }
                }
            }
        }
    }

    @Test
    void lucenePresetsSeeTheNormsAndStatisticsThatLuceneWouldWrite() throws IOException {
        List<Document> documents = IntStream.range(0, 300)
                .mapToObj(id -> new Document("d" + id, words(4), words(200)))
                .toList();
        try (SearchIndex index = SearchIndex.of(Corpus.of(documents), Analysis.named("whitespace"));
                DirectoryReader separate = separateFields(documents)) {
            ModelSearcher searcher = index.searcher(Models.parse("lucene-bm25"), WeightedField.parseList("text"));
            IndexSearcher stock = new IndexSearcher(separate);
            for (int word = 0; word < 40; word++) {
                assertSameScores(searcher, stock, "w" + word);
            }
        }
    }

    @Test
    void characterEvidenceIsSubtractedToo() throws IOException {
        List<Document> titled = List.of(new Document("a", "보증금 반환", "전세 보증금을 돌려받는다"), new Document("b", "전세", "월세 계약"));
        List<Document> untitled = titled.stream()
                .map(document -> new Document(document.id(), document.text()))
                .toList();
        try (SearchIndex index = SearchIndex.of(Corpus.of(titled), Analysis.named("korean"));
                SearchIndex textOnly = SearchIndex.of(Corpus.of(untitled), Analysis.named("korean"))) {
            List<Hit> expected = textOnly.searcher(Models.parse("bm25")).search("전세보증금 반환", 10);
            assertEquals(1, expected.size());
            assertEquals(
                    expected,
                    index.searcher(Models.parse("bm25"), WeightedField.parseList("text"))
                            .search("전세보증금 반환", 10));
        }
    }

    private static void assertSameScores(ModelSearcher searcher, IndexSearcher reference, String text)
            throws IOException {
        Map<String, Float> expected = new HashMap<>();
        for (ScoreDoc hit : reference.search(searcher.query(text), 1000).scoreDocs) {
            expected.put(reference.storedFields().document(hit.doc).get("id"), hit.score);
        }
        List<Hit> hits = searcher.search(text, 1000);
        assertEquals(expected.size(), hits.size());
        for (Hit hit : hits) {
            assertEquals(
                    expected.get(hit.id()),
                    hit.score(),
                    1e-6 * hit.score(),
                    searcher.model() + " " + searcher.fields());
        }
        assertEquals(hits.subList(0, Math.min(3, hits.size())), searcher.search(text, 3));
    }

    private static DirectoryReader separateFields(Collection<Document> documents) throws IOException {
        try (IndexWriter writer =
                new IndexWriter(new ByteBuffersDirectory(), new IndexWriterConfig(new WhitespaceAnalyzer()))) {
            for (Document document : documents) {
                writer.addDocument(List.of(
                        new StoredField("id", document.id()),
                        new TextField("title", document.title(), Field.Store.NO),
                        new TextField("text", document.text(), Field.Store.NO)));
            }
            return DirectoryReader.open(writer);
        }
    }

    private String words(int most) {
        return IntStream.range(0, random.nextInt(most + 1))
                .mapToObj(unused -> "w" + (int) Math.pow(200, random.nextDouble()))
                .collect(Collectors.joining(" "));
    }
}
