package org.jeoul.experiments.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.korean.MinMatch;
import org.jeoul.search.WeightedField;
import org.jeoul.search.fusion.Fusion;
import org.jeoul.similarity.Models;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilterTest {
    private static final Analysis WHITESPACE = Analysis.named("whitespace");
    private static final String RECORDS = """
            {"id": "a", "text": "x", "team": "인사", "year": 2024, "open": true, "item": {"tags": ["p", "q=r"]}}
            {"id": "b", "text": "x", "team": "Sales", "year": "2024", "price": 1.50, "item": [{"tags": "p"}], "zip": "021"}
            {"id": "c", "text": "x", "team": null, "year": 2020.0, "note": "", "zip": "21", "big": 12345678901234567890123}
            {"id": "d", "text": "x"}
            """;

    @TempDir
    Path folder;

    private SearchIndex records() throws IOException {
        return SearchIndex.of(Corpus.read(Files.writeString(folder.resolve("a.jsonl"), RECORDS)), WHITESPACE);
    }

    private static String ids(SearchIndex index, Filter filter) throws IOException {
        return index.searcher(Models.parse("bm25")).filtered(filter).search("x", 10).stream()
                .map(Hit::id)
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource({
        "team=인사, a",
        "team=sales, ''",
        "team=Sale, ''",
        "team=null, ''",
        "team=인사 team=Sales, ab",
        "year=2024, ab",
        "year=2024 team=Sales, b",
        "year=2020, c",
        "price=1.5, b",
        "zip=21, c",
        "zip=021, b",
        "big=12345678901234567890123, c",
        "big=12345678901234567890124, ''",
        "open=true, a",
        "note=, c",
        "item.tags=p, ab",
        "item.tags=q=r, a",
        "tags=p, ''",
        "absent=p, ''"
    })
    void findsTheDocumentsThatHaveTheValues(String pairs, String expected) throws IOException {
        try (SearchIndex index = records()) {
            assertEquals(expected, ids(index, Filter.parse(Arrays.asList(pairs.split(" ")))));
        }
    }

    @Test
    void takesTheShapeOfTheMetadata() throws IOException {
        try (SearchIndex index = records()) {
            assertEquals("a", ids(index, Filter.of(Map.of("item", Map.of("tags", "p"), "open", true))));
            assertEquals("abc", ids(index, Filter.of(Map.of("year", List.of(2024, 2020)))));
            assertEquals("", ids(index, Filter.of(Map.of("year", List.of()))));
            assertEquals("a", ids(index, Filter.of("team", Normalizer.normalize("인사", Normalizer.Form.NFD))));
            assertEquals("", ids(index, Filter.of("team", "인사").and(Filter.of("team", "Sales"))));
            assertTrue(index.hasKey("item.tags"));
            assertFalse(index.hasKey("tea"));
        }
        assertThrows(BadInputException.class, () -> Filter.of(Map.of("item", Map.of())));
        assertThrows(BadInputException.class, () -> Filter.parse(List.of("team")));
    }

    @Test
    void keysAndValuesMayBeLongAndMany() throws IOException {
        String key = "k".repeat(40_000);
        String value = "값".repeat(40_000);
        List<Document> documents = List.of(
                new Document("a", "x").withMetadata(Map.of(key, value + 1, "n", 4999)),
                new Document("b", "x").withMetadata(Map.of(key, value + 2)));
        try (SearchIndex index = SearchIndex.of(Corpus.of(documents), WHITESPACE)) {
            assertEquals("b", ids(index, Filter.of(key, value + 2)));
            assertEquals(
                    "a",
                    ids(
                            index,
                            Filter.of(
                                    Map.of("n", IntStream.range(0, 5000).boxed().toList()))));
        }
    }

    @Test
    void metadataComesBackWholeAndSurvivesReindexing() throws IOException {
        Path index = folder.resolve("index");
        new Indexer(index).analysis(WHITESPACE).add(Corpus.read(Files.writeString(folder.resolve("a.jsonl"), RECORDS)));
        new Indexer(index).analysis(Analysis.named("standard")).reindex();
        try (SearchIndex opened = SearchIndex.open(index)) {
            assertEquals(
                    Map.of(
                            "team", "Sales",
                            "year", "2024",
                            "price", new BigDecimal("1.50"),
                            "item", List.of(Map.of("tags", "p")),
                            "zip", "021"),
                    opened.document(1).metadata());
            assertEquals(Map.of(), opened.document(3).metadata());
            assertEquals("c", ids(opened, Filter.of("year", "2020")));
        }
    }

    @ParameterizedTest
    @CsvSource({"korean, bm25", "korean, sklearn", "whitespace, bm25", "whitespace, lucene-bm25"})
    void leavesScoresAndOrderAsTheyAre(String analyzer, String model) throws IOException {
        Random random = new Random(16);
        List<Document> documents = IntStream.range(0, 400)
                .mapToObj(i -> new Document("" + i, words(random, 12)).withMetadata(Map.of("part", i % 5)))
                .toList();
        try (SearchIndex index = SearchIndex.of(Corpus.of(documents), Analysis.named(analyzer))) {
            for (MinMatch words : List.of(MinMatch.ONE, MinMatch.ALL)) {
                ModelSearcher all = index.searcher(Models.parse(model)).matching(words);
                ModelSearcher some = all.filtered(Filter.of("part", "3"));
                String text = words(random, 2);
                List<Hit> expected = all.search(text, 400).stream()
                        .filter(hit -> hit.doc() % 5 == 3)
                        .limit(10)
                        .toList();
                assertEquals(10, expected.size());
                assertEquals(expected, some.search(text, 10));
                int excluded = all.filtered(Filter.of("part", "4"))
                        .search(text, 1)
                        .getFirst()
                        .doc();
                assertFalse(some.explain(text, excluded).isMatch());
                assertEquals(
                        all.lucene().path(all.query(text)),
                        some.lucene().path(some.query(text).withFilterExposed()));
            }
        }
    }

    private static String words(Random random, int count) {
        List<String> words = List.of("전세", "월세", "계약", "은행", "대출", "금리", "학교", "병원");
        return random.ints(count, 0, words.size()).mapToObj(words::get).collect(Collectors.joining(" "));
    }

    @Test
    void bindsTheVectorsBeforeTheNearestAreChosen() throws IOException {
        List<Document> documents = new ArrayList<>();
        for (int i = 0; i < 1500; i++) {
            documents.add(
                    new Document("near" + i, "apple").withVector(1, i / 1e4f).withMetadata(Map.of("team", "a")));
        }
        documents.add(new Document("far", "pear").withVector(-1, 0).withMetadata(Map.of("team", "b")));
        documents.add(new Document("word", "apple").withMetadata(Map.of("team", "b")));
        documents.add(new Document("neither", "pear").withMetadata(Map.of("team", "b")));
        try (SearchIndex index = SearchIndex.of(Corpus.of(documents), WHITESPACE)) {
            Filter filter = Filter.of("team", "b");
            ModelSearcher searcher = index.searcher(Models.parse("bm25")).filtered(filter);
            assertEquals(Set.of("far", "word"), hybrid(searcher, "apple"));
            assertEquals(Set.of("far"), hybrid(searcher, ""));
            assertEquals(
                    Set.of("far"),
                    hybrid(
                            index.searcher(Models.parse("bm25"), WeightedField.parseList("title"))
                                    .filtered(filter),
                            "apple"));
        }
    }

    private static Set<String> hybrid(ModelSearcher searcher, String text) throws IOException {
        return searcher.search(new Topic("1", text, new float[] {1, 0}), 10, Fusion.RRF).stream()
                .map(Hit::id)
                .collect(Collectors.toSet());
    }

    @Test
    void feedbackLearnsOnlyFromDocumentsThatPass() throws IOException {
        List<Document> documents = List.of(
                new Document("hidden", "x secret").withMetadata(Map.of("team", "a")),
                new Document("shown", "x cider").withMetadata(Map.of("team", "b")),
                new Document("by-secret", "secret").withMetadata(Map.of("team", "b")),
                new Document("by-cider", "cider").withMetadata(Map.of("team", "b")));
        try (SearchIndex index = SearchIndex.of(Corpus.of(documents), WHITESPACE)) {
            List<Hit> hits = index.searcher(Models.parse("bm25:rm3=true"))
                    .filtered(Filter.of("team", "b"))
                    .search("x", 10);
            assertEquals(
                    List.of("shown", "by-cider"), hits.stream().map(Hit::id).toList());
        }
    }
}
