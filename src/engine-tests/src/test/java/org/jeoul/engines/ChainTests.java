package org.jeoul.engines;

import static org.jeoul.engines.Checks.assertRefused;
import static org.jeoul.engines.Checks.assertScores;
import static org.jeoul.engines.Json.jeoulMatch;
import static org.jeoul.engines.Json.json;
import static org.jeoul.engines.Json.match;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The tokenizer combines with the engine's filters, and the evidence stays. Only evidence finds 인지 in 전자레인지. */
interface ChainTests extends OnCluster {
    String PLAIN = "{tokenizer: 'jeoul_korean', filter: ['jeoul_other_readings']}";

    private Index create(String parts, String indexAnalyzer, String searchAnalyzer) throws IOException {
        return Index.create(
                client(),
                json(
                        "{similarity: {default: {type: 'jeoul_korean'}}, analysis: {analyzer: {documents: ?, queries: ?}"
                                + (parts.isEmpty() ? "" : ", " + parts) + "}}",
                        json(indexAnalyzer),
                        json(searchAnalyzer)),
                json("{text: {type: 'jeoul_text', analyzer: 'documents', search_analyzer: 'queries'}}"));
    }

    @Test
    default void thePartsScoreAsTheWholeAnalyzerAndSeeNoMarkup() throws IOException {
        String stripping = "{char_filter: ['html_strip'], tokenizer: 'jeoul_korean', filter: ['jeoul_other_readings']}";
        List<String> texts = Texts.korean(20);
        try (Index whole = create("", "{type: 'jeoul_korean'}", "{type: 'jeoul_korean'}");
                Index parts = create("", stripping, stripping)) {
            whole.addTexts(0, texts);
            parts.addTexts(
                    0,
                    texts.stream()
                            .map(text -> "<span title='세탁기'>" + text.replace("냉장고", "냉<b>장고</b>") + "</span>")
                            .toList());
            for (String question : Texts.QUESTIONS) {
                assertScores(whole.scores(match("text", question)), parts.scores(match("text", question)));
                assertScores(
                        whole.scores(jeoulMatch("text", question)),
                        parts.scores(jeoulMatch("text", "<i>" + question + "</i>")));
            }
            assertEquals(Set.of(), parts.ids(jeoulMatch("text", "세탁기")));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: 'jeoul_korean', synonyms: ['휴대폰, 핸드폰', '국토부, 국토교통부', '환급, 돌려받다']}",
                "{tokenizer: 'jeoul_korean', filter: ['same', 'jeoul_other_readings']}",
                "{tokenizer: 'standard', filter: ['same']}"
            })
    default void synonymsOfTheSearchAnalyzerJoinTheEvidence(String searchAnalyzer) throws IOException {
        String same = "filter: {same: {type: 'synonym_graph', synonyms: ['휴대폰, 핸드폰', '국토부, 국토교통부', '환급, 돌려받다']}}";
        try (Index index = create(same, "{type: 'jeoul_korean'}", searchAnalyzer)) {
            index.addTexts(0, List.of("핸드 폰 수리", "휴대폰 가게", "국토교통부 장관", "교통 안내", "전자레인지 수리", "세금을 돌려받았다", "환급 신청"));
            assertEquals(List.of(1, 0), List.copyOf(index.ids(jeoulMatch("text", "휴대폰"))));
            assertEquals(Set.of(2), index.ids(jeoulMatch("text", "국토부")));
            assertEquals(Set.of(5, 6), index.ids(jeoulMatch("text", "환급")));
            assertEquals(Set.of(5, 6), index.ids(jeoulMatch("text", "돌려받다")));
            assertEquals(Set.of(4), index.ids(jeoulMatch("text", "인지")));
            assertEquals(
                    Set.of(0), index.ids(json("{jeoul_match: {field: 'text', query: '휴대폰 수리', operator: 'and'}}")));
        }
    }

    @Test
    default void synonymsAreReloaded() throws Exception {
        cluster().writeConfig("changing.txt", "휴대폰, 핸드폰");
        try (Index index = create(
                "filter: {same: {type: 'synonym_graph', synonyms_path: 'changing.txt', updateable: true}}",
                PLAIN,
                "{tokenizer: 'jeoul_korean', filter: ['same', 'jeoul_other_readings']}")) {
            index.addTexts(0, List.of("핸드폰 수리", "스마트폰 가게"));
            assertEquals(Set.of(0), index.ids(jeoulMatch("text", "휴대폰을")));
            assertEquals(Set.of(0), index.ids(json("{match_phrase: {text: '휴대폰 수리'}}")));

            cluster().writeConfig("changing.txt", "휴대폰, 스마트폰");
            if (engine().product.equals("elasticsearch")) {
                index.post("_reload_search_analyzers");
            } else {
                // OpenSearch's request for this is in a plugin that Maven Central does not have.
                index.reconfigure("{refresh_interval: '2s'}");
            }
            assertEquals(Set.of(1), index.ids(jeoulMatch("text", "휴대폰을")));
        }
    }

    @Test
    default void prefixesJoinTheEvidence() throws IOException {
        try (Index index = create(
                "filter: {prefixes: {type: 'edge_ngram', max_gram: 20}}",
                "{tokenizer: 'jeoul_korean', filter: ['jeoul_other_readings', 'prefixes']}",
                PLAIN)) {
            index.addTexts(0, List.of("galaxy 케이스", "전자레인지 받침대"));
            assertEquals(Set.of(0), index.ids(match("text", "gal")));
            assertEquals(Set.of(0), index.ids(jeoulMatch("text", "gal")));
            assertEquals(Set.of(), index.ids(match("text", "인지")));
            assertEquals(Set.of(1), index.ids(jeoulMatch("text", "인지")));
        }
    }

    @Test
    default void aStopFilterTakesItsWordsOutOfTheQuery() throws IOException {
        String chain = "{tokenizer: 'jeoul_korean', filter: ['noise', 'jeoul_other_readings']}";
        try (Index index = create("filter: {noise: {type: 'stop', stopwords: ['광고']}}", chain, chain)) {
            index.addTexts(0, List.of("광고 문의", "전자레인지 수리"));
            assertEquals(Set.of(), index.ids(jeoulMatch("text", "광고를")));
            assertEquals(
                    Set.of(1), index.ids(json("{jeoul_match: {field: 'text', query: '광고를 인지', operator: 'and'}}")));
        }
    }

    @Test
    default void theTokenizerTakesLists() throws IOException {
        String chain = "{tokenizer: 'mine'}";
        try (Index index = create(
                "tokenizer: {mine: {type: 'jeoul_korean', user_dictionary: 'jeoul/nouns.txt', stopwords: ['광고']}}",
                chain,
                chain)) {
            assertEquals(List.of("누리별샘"), index.tokens("field", "text", "누리별샘을 광고"));
            assertEquals(List.of(), index.tokens("field", "text.bigrams", "광고"));
        }
    }

    @Test
    default void aChainThatCannotWorkIsRefused() {
        JsonNode same = json("{same: {type: 'synonym_graph', synonyms: ['휴대폰, 핸드폰']}}");
        assertRefused(
                "must come after every synonym filter",
                () -> create(
                        "filter: " + same,
                        PLAIN,
                        "{tokenizer: 'jeoul_korean', filter: ['jeoul_other_readings', 'same']}"));
        assertRefused(
                "unknown setting: 'decompound_mode'",
                () -> create("tokenizer: {mine: {type: 'jeoul_korean', decompound_mode: 'mixed'}}", PLAIN, PLAIN));
    }
}
