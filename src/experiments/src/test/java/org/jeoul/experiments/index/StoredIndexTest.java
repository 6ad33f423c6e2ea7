package org.jeoul.experiments.index;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.index.Analysis.WordList;
import org.jeoul.search.WeightedField;
import org.jeoul.search.fusion.Fusion;
import org.jeoul.similarity.Models;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The index of format 1 that is kept in test-corpora. */
class StoredIndexTest {
    private static final Path KEPT = Path.of(System.getProperty("jeoul.root"), "test-corpora", "index-format-1");

    @TempDir
    Path folder;

    @Test
    void givesTheScoresOfTheFormula() throws IOException {
        try (SearchIndex index = SearchIndex.open(KEPT.resolve("index"))) {
            ModelSearcher searcher = index.searcher(Models.parse("tfidf:tf=raw,idf=plain,log=e"));
            List<String> lines = Files.readAllLines(KEPT.resolve("scores.tsv"));
            for (String line : lines.subList(1, lines.size())) {
                String[] cells = line.split("\t", -1);
                Hit hit = searcher.search(cells[0], 10).stream()
                        .filter(found -> found.id().equals(cells[1]))
                        .findFirst()
                        .orElseThrow();
                assertEquals(Double.parseDouble(cells[2]), hit.score(), 1e-6, line);
            }
        }
    }

    @Test
    void ranksAsAnIndexBuiltTodayAndTakesMoreDocuments() throws IOException {
        Corpus corpus = Corpus.read(KEPT.resolve("corpus.jsonl"));
        Path today = folder.resolve("today");
        new Indexer(today)
                .analysis(Analysis.named("korean").with(WordList.SYNONYMS, KEPT.resolve("synonyms.txt"), null))
                .add(corpus);
        new Indexer(today).delete(List.of("deleted"));
        assertEquals(rankings(today), rankings(KEPT.resolve("index")));

        Path copy = Files.createDirectory(folder.resolve("copy"));
        for (String name : KEPT.resolve("index").toFile().list()) {
            Files.copy(KEPT.resolve("index").resolve(name), copy.resolve(name));
        }
        assertEquals(new Indexer.Changes(1, 3, 0, 4), new Indexer(copy).add(corpus));
    }

    private static List<List<String>> rankings(Path path) throws IOException {
        List<Topic> topics = List.of(
                new Topic("1", "전세보증금 계약"), new Topic("2", "ORA-00942 비용"), new Topic("3", "월세", new float[] {1, 0}));
        try (SearchIndex index = SearchIndex.open(path)) {
            return index
                    .searcher(Models.parse("bm25"), WeightedField.parseList("title^2,text"))
                    .searchAll(topics, 10, Fusion.RRF)
                    .stream()
                    .map(hits -> hits.stream().map(Hit::id).toList())
                    .toList();
        }
    }
}
