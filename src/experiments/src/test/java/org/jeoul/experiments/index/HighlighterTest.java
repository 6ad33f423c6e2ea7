package org.jeoul.experiments.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.index.Highlighter.Snippet;
import org.jeoul.similarity.Models;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HighlighterTest {
    @ParameterizedTest
    @ValueSource(ints = {20, 13_106, 13_107, 13_110, 50_000})
    void findsTheRareWordWhereverItIsInALongText(int wordsBefore) throws IOException {
        String text = "some ".repeat(wordsBefore) + "needle " + "some ".repeat(30_000);
        Corpus corpus = Corpus.of(List.of(new Document("long", text), new Document("short", "some")));
        try (SearchIndex index = SearchIndex.of(corpus, Analysis.named("whitespace"))) {
            ModelSearcher searcher = index.searcher(Models.parse("bm25"));
            Snippet snippet =
                    searcher.highlighter(searcher.query("some needle")).snippet(0, 30);
            List<String> marked = snippet.matches().stream()
                    .map(match -> snippet.text().substring(match.start(), match.end()))
                    .distinct()
                    .sorted()
                    .toList();
            assertEquals(List.of("needle", "some"), marked);
            assertTrue(
                    snippet.cutBefore() && snippet.cutAfter() && snippet.text().length() <= 30);
        }
    }
}
