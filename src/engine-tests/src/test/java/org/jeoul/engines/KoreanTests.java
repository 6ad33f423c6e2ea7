package org.jeoul.engines;

import static org.jeoul.engines.Checks.assertRefused;
import static org.jeoul.engines.Checks.assertScores;
import static org.jeoul.engines.Checks.assertTop;
import static org.jeoul.engines.Json.jeoulMatch;
import static org.jeoul.engines.Json.json;
import static org.jeoul.engines.Json.match;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.experiments.index.SearchIndex;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Korean analysis, and the mapping and query that rank as the command line does. */
interface KoreanTests extends OnCluster {
    private Index create(String analyzerSettings) throws IOException {
        return Index.create(
                client(),
                json("""
                {similarity: {default: {type: 'jeoul_bm25'}}, analysis: {analyzer: {mine: {type: 'jeoul_korean',
                """ + analyzerSettings + "}}}}"),
                json("{text: {type: 'jeoul_text', analyzer: 'mine'}}"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    default void scoresAsTheCommandLineDoes(int shards) throws IOException {
        List<String> texts = Texts.korean(50);
        List<Document> documents = IntStream.range(0, texts.size())
                .mapToObj(id -> new Document(String.valueOf(id), texts.get(id)))
                .toList();
        List<String> questions = new ArrayList<>(Texts.QUESTIONS);
        questions.add(String.join(" ", Texts.QUESTIONS) + " 출근 시간의 버스 노선"); // long enough for another k1 and b
        Analysis korean = Analysis.named("korean");
        JsonNode settings = json("{number_of_shards: ?, similarity: {default: {type: 'jeoul_korean'}}}", shards);
        try (Index index = Index.create(client(), settings, json("{text: {type: 'jeoul_text'}}"));
                SearchIndex library = SearchIndex.of(Corpus.of(documents), korean)) {
            index.addTexts(0, texts);
            for (String question : questions) {
                Map<Integer, Double> expected = new HashMap<>();
                library.searcher(korean.defaultModel())
                        .search(question, texts.size())
                        .forEach(hit -> expected.put(Integer.valueOf(hit.id()), (double) hit.score()));
                assertScores(expected, index.scores(jeoulMatch("text", question)));
                assertTop(expected, index.top(jeoulMatch("text", question), 3), 3);
            }
        }
    }

    @Test
    default void findsWhatStockNoriLoses() throws IOException {
        try (Index index = create("stopwords: []")) {
            index.addTexts(
                    0,
                    List.of(
                            "환불 가능",
                            "환불 불가능",
                            Normalizer.normalize("임대차 계약서를 썼다", Normalizer.Form.NFD),
                            "냉장고의 온도",
                            "차량 점검"));
            assertEquals(Set.of(0), index.top(jeoulMatch("text", "환불 가능"), 1).keySet());
            assertEquals(Set.of(1), index.top(jeoulMatch("text", "환불 불가능"), 1).keySet());
            assertEquals(Set.of(2), index.scores(match("text", "계약서")).keySet());
            assertEquals(
                    Set.of(3),
                    index.scores(json("{match_phrase: {text: '냉장고의 온도'}}")).keySet());
            assertEquals(Set.of(), index.scores(jeoulMatch("text", "자동차")).keySet());
            JsonNode hits =
                    index.search(json("{query: ?, highlight: {fields: {text: {}}}}", jeoulMatch("text", "온도는")));
            assertEquals(
                    "냉장고의 <em>온도</em>", hits.at("/hits/hits/0/highlight/text/0").asText());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "user_dictionary_rules: ['누리별샘'], synonyms: ['휴대폰, 핸드폰'], stopwords: ['광고']",
                "user_dictionary: 'jeoul/nouns.txt', synonyms_path: 'jeoul/synonyms.txt', stopwords: '광고'"
            })
    default void takesAUsersLists(String lists) throws IOException {
        try (Index index = create(lists)) {
            index.addTexts(0, List.of("핸드폰을 샀다", "광고 문의"));
            assertEquals(Set.of(0), index.scores(jeoulMatch("text", "휴대폰")).keySet());
            assertEquals(Set.of(0), index.scores(match("text", "휴대폰")).keySet());
            assertEquals(Set.of(), index.scores(jeoulMatch("text", "광고")).keySet());
            assertEquals(List.of("누리별샘"), index.tokens("analyzer", "mine", "누리별샘을"));
            assertNotEquals(List.of("누리별샘"), index.tokens("analyzer", "jeoul_korean", "누리별샘을"));
        }
    }

    @Test
    default void oneAnalyzerForBothSidesGivesRightPhrases() throws IOException {
        try (Index index = create("synonyms: ['다 => 라 => 마', '국토부, 국토교통부', '핸드폰, 휴대 전화']")) {
            index.addTexts(0, List.of("전 국토교통부 장관", "전 국토부 장관", "전화 상담", "핸드폰 수리"));
            for (String phrase : List.of("전 국토교통부 장관", "국토부 장관")) {
                assertEquals(
                        Set.of(0, 1),
                        index.scores(json("{match_phrase: {text: ?}}", phrase)).keySet());
            }
            assertEquals(Set.of(3), index.scores(match("text", "핸드폰")).keySet());
            assertEquals(Set.of(3), index.scores(jeoulMatch("text", "핸드폰")).keySet());
            assertEquals(Set.of(2), index.scores(match("text", "전화")).keySet());
        }
    }

    @Test
    default void namedAndEmptyListsMeanWhatTheyDoInTheEngine() throws IOException {
        try (Index english = create("stopwords: '_english_'");
                Index mixed = create("stopwords: ['_english_', '광고']");
                Index none = create("stopwords: '_none_', stoptags: []")) {
            assertEquals(List.of("cat", "광고"), english.tokens("field", "text", "the cat 광고를"));
            assertEquals(List.of("cat"), mixed.tokens("field", "text", "the cat 광고를"));
            assertEquals(List.of("the", "none", "광고", "를"), none.tokens("field", "text", "the none 광고를"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            stoptags: ['J', 'NOUN']                   | stoptags:2:
            user_dictionary: 'jeoul/absent.txt'       | [jeoul/absent.txt] is not in the node's config folder
            user_dictionary: '../console.log'         | must lie in the node's config folder
            synonyms_path: 'jeoul/cp949.txt'          | is not UTF-8
            synonym: ['휴대폰, 핸드폰']                 | unknown setting: 'synonym'
            """)
    default void aWrongListIsRefusedAtCreation(String setting, String cause) {
        assertRefused(cause, () -> create(setting));
    }
}
