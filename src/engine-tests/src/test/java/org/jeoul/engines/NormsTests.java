package org.jeoul.engines;

import static org.jeoul.engines.Checks.assertRefused;
import static org.jeoul.engines.Checks.assertScores;
import static org.jeoul.engines.Json.json;
import static org.jeoul.engines.Json.match;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An index holds exact lengths or Lucene's rounded ones for life, never both. */
interface NormsTests extends OnCluster {
    List<String> TEXTS = Texts.words(80, 900);
    List<String> EARLY = TEXTS.subList(0, 40);
    List<String> LATE = TEXTS.subList(40, 80);
    List<String> WORDS = List.of("w2", "w30");
    JsonNode QUERY = match("text", String.join(" ", WORDS));
    Map<Integer, Double> EXACT = NaiveScorer.ofWords(TEXTS).bm25(WORDS);
    Map<Integer, Double> ROUNDED = NaiveScorer.ofWords(TEXTS).rounded().bm25(WORDS);

    private static void addLateAndMerge(Index index) throws IOException {
        index.addTexts(EARLY.size(), LATE);
        index.merge();
    }

    @Test
    default void anExistingIndexKeepsLucenesNorms() throws IOException {
        try (Index index = Index.create(client(), json("{}"), json("{text: {type: 'text'}}"))) {
            index.addTexts(0, EARLY);
            assertRefused(
                    "created without them",
                    () -> index.reconfigure("{similarity: {default: {type: 'jeoul_bm25', exact_lengths: true}}}"));
            index.reconfigure("{similarity: {default: {type: 'jeoul_bm25'}}}");
            addLateAndMerge(index);
            assertScores(ROUNDED, index.scores(QUERY));
            index.reconfigure("{similarity: {default: {type: 'BM25'}}}");
        }
    }

    @Test
    default void aNewIndexMayDeclineExactLengths() throws IOException {
        try (Index index = Index.withSimilarity(client(), "{type: 'jeoul_bm25', exact_lengths: false}")) {
            index.addTexts(0, TEXTS);
            assertScores(ROUNDED, index.scores(QUERY));
        }
    }

    @Test
    default void anExactIndexRefusesToWriteLucenesNorms() throws IOException {
        try (Index index = Index.withSimilarity(client(), "{type: 'jeoul_bm25'}")) {
            index.addTexts(0, EARLY);
            for (String change : List.of(
                    "{'index.similarity.default.type': 'BM25', 'index.similarity.default.exact_lengths': null}",
                    "{'index.similarity.default.exact_lengths': false}",
                    "{'index.similarity.*': null}")) {
                assertRefused("has stored exact lengths", () -> index.reconfigure(change));
            }
            assertRefused("private setting", () -> index.reconfigure("{'index.jeoul.wide_norms.default': null}"));
            assertRefused(
                    "has stored exact lengths",
                    () -> index.reconfigure("{'index.jeoul.*': null, 'index.similarity.*': null}"));
            addLateAndMerge(index);
            assertScores(EXACT, index.scores(QUERY));
        }
    }

    @Test
    default void anExactIndexGivesStockScoresWhileItKeepsItsNorms() throws IOException {
        try (Index index = Index.withSimilarity(client(), "{type: 'jeoul', model: 'bm25'}");
                Index stock = Index.withSimilarity(client(), "{type: 'BM25'}")) {
            index.addTexts(0, EARLY);
            String preset = engine().name().endsWith("OPENSEARCH3") ? "lucene-bm25" : "elasticsearch-bm25";
            index.reconfigure("{'index.similarity.default.model': '" + preset + "'}");
            addLateAndMerge(index);
            stock.addTexts(0, TEXTS);
            assertScores(stock.scores(QUERY), index.scores(QUERY));
            index.reconfigure("{'index.similarity.default.model': 'bm25'}");
            assertScores(EXACT, index.scores(QUERY));
        }
    }

    @Test
    default void eachSimilarityOfAnIndexKeepsItsOwnKind() throws IOException {
        try (Index index = Index.create(
                client(),
                json("{similarity: {exact: {type: 'jeoul_bm25'}}}"),
                json("{text: {type: 'text', fields: {exact: {type: 'text', similarity: 'exact'}}}}"))) {
            index.addTexts(0, EARLY);
            index.reconfigure("{similarity: {default: {type: 'jeoul_bm25'}}}");
            addLateAndMerge(index);
            assertScores(ROUNDED, index.scores(QUERY));
            assertScores(EXACT, index.scores(match("text.exact", String.join(" ", WORDS))));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    default void aCloneKeepsTheKindOfItsSource(boolean exact) throws IOException {
        try (Index source = Index.withSimilarity(client(), "{type: 'jeoul_bm25', exact_lengths: " + exact + "}")) {
            source.addTexts(0, EARLY);
            client().send("PUT", source.name() + "/_block/write");
            Index clone = Index.unused(client());
            String path = "_clone/" + clone.name();
            assertRefused(
                    "lengths",
                    () -> source.post(path, json("{settings: {'index.similarity.default.exact_lengths': ?}}", !exact)));
            assertRefused("private", () -> source.post(path, json("""
                    {settings: {'index.similarity.default.exact_lengths': true, 'index.jeoul.wide_norms.default': 1}}
                    """)));
            source.post(path, json("{settings: {'index.blocks.write': false, 'index.number_of_replicas': 0}}"));
            try (clone) {
                clone.awaitGreen();
                addLateAndMerge(clone);
                assertScores(exact ? EXACT : ROUNDED, clone.scores(QUERY));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{type: 'jeoul_bm25'}", "{type: 'jeoul_bm25', exact_lengths: true}"})
    default void anIndexFromATemplateIsExact(String similarity) throws IOException {
        try (Index index = Index.unused(client())) {
            client().send(
                            "PUT",
                            "_index_template/" + index.name(),
                            json(
                                    "{index_patterns: ?, template: {settings: {similarity: {default: ?}}}}",
                                    index.name(),
                                    json(similarity)));
            index.addTexts(0, TEXTS);
            assertScores(EXACT, index.scores(QUERY));
        }
    }
}
