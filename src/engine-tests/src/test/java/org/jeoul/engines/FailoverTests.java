package org.jeoul.engines;

import static org.jeoul.engines.Checks.assertScores;
import static org.jeoul.engines.Checks.assertTop;
import static org.jeoul.engines.Json.jeoulMatch;
import static org.jeoul.engines.Json.json;
import static org.jeoul.engines.Json.match;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Two shards and a replica on two nodes score as one index does, whatever happens to the nodes. */
interface FailoverTests extends OnCluster {
    List<String> BODIES = Texts.korean(90);
    List<String> TITLES = Texts.korean(91).stream()
            .limit(90)
            .map(text -> text.split("(?<=다\\.)", 2)[0])
            .toList();

    @Test
    default void scoresSurviveACrashARestartAndAMerge() throws Exception {
        Map<JsonNode, Map<Integer, Double>> expected = expectedScores();
        try (Index single = create(1, 0)) {
            add(single, 0, BODIES.size());
            assertAll(expected, single);
        }
        try (Index index = create(2, 1)) {
            add(index, 0, 30);
            add(index, 30, BODIES.size());
            assertAll(expected, index);
            assertAll(expected, new Index(cluster().node(1).client(), index.name()));

            cluster().node(1).kill();
            cluster().node(0).await(1, "yellow");
            assertAll(expected, index);

            cluster().kill();
            cluster().start();
            index.awaitGreen();
            index.post("_refresh");
            assertAll(expected, index);

            index.merge();
            assertAll(expected, index);
        }
    }

    private Index create(int shards, int replicas) throws IOException {
        JsonNode field = json("{type: 'text', analyzer: 'jeoul_korean'}");
        return Index.create(
                client(),
                json(
                        "{number_of_shards: ?, number_of_replicas: ?, similarity: {default: {type: 'jeoul_bm25'}}}",
                        shards,
                        replicas),
                json("{title: ?, text: ?}", field, field));
    }

    private static void add(Index index, int from, int to) throws IOException {
        index.add(
                from,
                IntStream.range(from, to)
                        .mapToObj(id -> Map.of("title", TITLES.get(id), "text", BODIES.get(id)))
                        .toList());
    }

    private static Map<JsonNode, Map<Integer, Double>> expectedScores() {
        NaiveScorer titles = NaiveScorer.of(TITLES, Texts::morphemes);
        NaiveScorer bodies = NaiveScorer.of(BODIES, Texts::morphemes);
        Map<JsonNode, Map<Integer, Double>> expected = new LinkedHashMap<>();
        for (String question : Texts.QUESTIONS) {
            List<String> terms = Texts.morphemes(question);
            expected.put(match("text", question), bodies.bm25(terms));
            expected.put(jeoulMatch("text", question), bodies.bm25(terms));
            Map<Integer, Double> bestField = new HashMap<>(bodies.bm25(terms));
            titles.bm25(terms).forEach((id, score) -> bestField.merge(id, 2 * score, Math::max));
            expected.put(json("{multi_match: {query: ?, fields: ['title^2', 'text']}}", question), bestField);
            expected.put(
                    json("{combined_fields: {query: ?, fields: ['title', 'text']}}", question),
                    bodies.bm25Combined(titles, terms));
        }
        expected.put(json("{match_phrase: {text: '대출 금리'}}"), bodies.bm25Phrase(List.of("대출", "금리")));
        return expected;
    }

    private static void assertAll(Map<JsonNode, Map<Integer, Double>> expected, Index index) throws IOException {
        for (var query : expected.entrySet()) {
            assertScores(query.getValue(), index.scores(query.getKey()));
            assertTop(query.getValue(), index.top(query.getKey(), 5), 5);
        }
    }
}
