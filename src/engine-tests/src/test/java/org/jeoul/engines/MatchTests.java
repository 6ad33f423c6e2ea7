package org.jeoul.engines;

import static org.jeoul.engines.Checks.assertRefused;
import static org.jeoul.engines.Checks.assertScores;
import static org.jeoul.engines.Json.jeoulMatch;
import static org.jeoul.engines.Json.json;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The parameters of {@code jeoul_match}, and the engine's features around it. */
interface MatchTests extends OnCluster {
    private Index products(String type, int shards) throws IOException {
        JsonNode field = json("{type: ?, analyzer: 'jeoul_korean'}", type);
        Index index = Index.create(
                client(),
                json("{number_of_shards: ?, similarity: {default: {type: 'jeoul_korean'}}}", shards),
                json("{title: ?, text: ?, tags: {type: 'text'}, year: {type: 'integer'}}", field, field));
        index.add(
                0,
                List.of(
                        Map.of("title", "에어컨", "text", "조용한 모터와 넉넉한 용량"),
                        Map.of("title", "세탁기", "text", "에어컨 옆에 두는 모터"),
                        Map.of("title", "찌개 냄비", "text", "넉넉한 용량", "tags", "kitchen")));
        return index;
    }

    private static JsonNode query(String arguments) {
        return json("{jeoul_match: {" + arguments + "}}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jeoul_text", "text"})
    default void fieldsAddUpWithTheirBoosts(String type) throws IOException {
        try (Index index = products(type, 2)) {
            Map<Integer, Double> title = new HashMap<>(index.scores(jeoulMatch("title", "에어컨")));
            title.replaceAll((id, score) -> 2.5 * score);
            assertScores(title, index.scores(jeoulMatch("title^2.5", "에어컨")));
            assertScores(title, index.scores(query("field: 'title', query: '에어컨', boost: 2.5")));

            Map<Integer, Double> sum = new HashMap<>(index.scores(jeoulMatch("text", "에어컨")));
            title.forEach((id, score) -> sum.merge(id, score, Double::sum));
            assertScores(sum, index.scores(query("fields: ['title^2.5', 'text', 'unmapped'], query: '에어컨'")));
            assertScores(sum, index.scores(query("fields: ['*', 'title^2.5'], query: '에어컨'")));
            assertEquals(Set.of(1, 2), index.ids(query("fields: ['title', 'tags'], query: 'KITCHEN 세탁기'")));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jeoul_text", "text"})
    default void wordsAreCountedAcrossFields(String type) throws IOException {
        String words = "fields: ['title', 'text'], query: '에어컨의 모터 용량', ";
        try (Index index = products(type, 1)) {
            assertEquals(Set.of(0, 1, 2), index.ids(query(words + "operator: 'or'")));
            assertEquals(Set.of(0), index.ids(query(words + "operator: 'AND'")));
            assertEquals(Set.of(0), index.ids(query(words + "minimum_should_match: '3<50%'")));
            for (String two : List.of("2", "'2'", "-1", "'75%'", "'-34%'", "'1<-1 5<50%'")) {
                assertEquals(Set.of(0, 1), index.ids(query(words + "minimum_should_match: " + two)), two);
            }
            JsonNode named = index.search(json("{query: ?}", query(words + "operator: 'and', _name: 'all'")));
            assertEquals(json("['all']"), named.at("/hits/hits/0/matched_queries"));
        }
    }

    @Test
    default void onlyAShardThatSeesAllOfItsIndexRespellsUnasked() throws IOException {
        try (Index one = products("jeoul_text", 1);
                Index two = products("jeoul_text", 2)) {
            assertEquals(Set.of(2), one.ids(jeoulMatch("title", "찌게")));
            assertEquals(Set.of(2), one.ids(query("field: 'title', query: '찌게 냄비', operator: 'and'")));
            assertEquals(Set.of(), one.ids(query("field: 'title', query: '찌게', respell: false")));
            assertEquals(Set.of(), two.ids(jeoulMatch("title", "찌게")));
            assertEquals(Set.of(2), two.ids(query("field: 'title', query: '찌게', respell: true")));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"unified", "plain", "fvh"})
    default void everyHighlighterMarksTheWords(String highlighter) throws IOException {
        try (Index index = Index.create(client(), json("{}"), json("""
                {text: {type: 'jeoul_text', term_vector: 'with_positions_offsets', copy_to: 'bare'},
                 bare: {type: 'text', analyzer: 'jeoul_korean', term_vector: 'with_positions_offsets', store: true}}
                """))) {
            index.addTexts(0, List.of("냉장고의 온도 그리고 남은 찌개 보관"));
            for (String field : List.of("text", "bare")) {
                JsonNode words = query("field: '" + field + "', query: '온도는 찌개를', operator: 'and'");
                for (JsonNode query :
                        List.of(words, json("{bool: {must: ?, filter: {exists: {field: 'text'}}}}", words))) {
                    JsonNode hits = index.search(
                            json("{query: ?, highlight: {type: ?, fields: {?: {}}}}", query, highlighter, field));
                    assertEquals(
                            "냉장고의 <em>온도</em> 그리고 남은 <em>찌개</em> 보관",
                            hits.at("/hits/hits/0/highlight/" + field + "/0").asText(),
                            field);
                }
            }
        }
    }

    @Test
    default void aTimeoutGivesAPartialAnswer() throws IOException {
        Random random = new Random(0);
        String text = Stream.generate(() ->
                        random.ints(2, '가', '힣').mapToObj(Character::toString).collect(Collectors.joining()))
                .limit(3000)
                .collect(Collectors.joining(" "));
        try (Index index = Index.create(client(), json("{}"), json("{text: {type: 'jeoul_text'}}"))) {
            index.addTexts(0, List.of(text, text));
            JsonNode response = index.post("_search", json("{query: ?, timeout: '1ms'}", jeoulMatch("text", text)));
            assertEquals(0, response.at("/_shards/failed").asInt());
            assertTrue(response.get("timed_out").asBoolean());
            assertEquals(Set.of(0, 1), index.ids(jeoulMatch("text", text)));
        }
    }

    @Test
    default void aWrongQueryIsRefused() throws IOException {
        try (Index index = Index.create(client(), json("{}"), json("""
                {text: {type: 'text'}, year: {type: 'integer'}, stored: {type: 'text', index: false},
                 body: {type: 'alias', path: 'text'}}
                """))) {
            index.addTexts(0, List.of("apple"));
            assertRefused("[year] is of type integer", () -> index.ids(jeoulMatch("year", "1")));
            assertRefused("[stored] is not indexed", () -> index.ids(jeoulMatch("stored", "apple")));
            assertRefused("the limit is 100000", () -> index.ids(jeoulMatch("text", "a".repeat(100_001))));
            Map.of(
                            "query: 'a'", "needs either [field] or [fields]",
                            "field: 'text'", "needs a [query]",
                            "fields: [], query: 'a'", "at least one field",
                            "field: 'text^0', query: 'a'", "illegal field [text^0]",
                            "field: 'text', query: ['a']", "single value for [query]",
                            "field: 'text', query: 'a', operator: 'xor'", "illegal operator",
                            "field: 'text', query: 'a', minimum_should_match: 'most'", "illegal minimum_should_match",
                            "field: 'text', query: 'a', fuzziness: 1", "unknown field [fuzziness]")
                    .forEach((arguments, cause) -> assertRefused(cause, () -> index.ids(query(arguments))));
            assertEquals(Set.of(), index.ids(jeoulMatch("unmapped", "apple")));
            assertEquals(Set.of(), index.ids(jeoulMatch("text", " ")));
            assertEquals(Set.of(0), index.ids(jeoulMatch("body", "apple")));
        }
    }
}
