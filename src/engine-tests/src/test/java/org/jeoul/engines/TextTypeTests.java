package org.jeoul.engines;

import static org.jeoul.engines.Checks.assertRefused;
import static org.jeoul.engines.Checks.assertScores;
import static org.jeoul.engines.Json.jeoulMatch;
import static org.jeoul.engines.Json.json;
import static org.jeoul.engines.Json.match;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** To every query but {@code jeoul_match}, the field type {@code jeoul_text} is the engine's {@code text}. */
interface TextTypeTests extends OnCluster {
    private Index create(String properties) throws IOException {
        return Index.create(client(), json("{similarity: {default: {type: 'jeoul_korean'}}}"), json(properties));
    }

    @Test
    default void theEnginesQueriesNeverSeeTheEvidence() throws IOException {
        List<String> texts = List.of("고양이 사료 추천", "고양시 사료 공장", "양이 많은 사료", "사료 먹는 고양이");
        try (Index ours = create("{text: {type: 'jeoul_text'}}");
                Index plain = create("{text: {type: 'text', analyzer: 'jeoul_korean'}}")) {
            ours.addTexts(0, texts);
            plain.addTexts(0, texts);
            assertEquals(Set.of(0, 3), ours.ids(json("{query_string: {query: '고양이 AND 사료'}}")));
            for (String query : List.of(
                    "{query_string: {query: '고양이 AND 사료'}}",
                    "{query_string: {query: '고양* OR 양이', fields: ['text*']}}",
                    "{simple_query_string: {query: '고양이 +사료'}}",
                    "{multi_match: {query: '고양이'}}",
                    "{multi_match: {query: '고양이 사료', type: 'phrase', fields: ['text*']}}",
                    "{multi_match: {query: '고양이 사', type: 'phrase_prefix', fields: ['*']}}",
                    "{multi_match: {query: '고양이 사료', type: 'cross_fields', fields: ['text*']}}",
                    "{more_like_this: {fields: ['text'], like: '고양이', min_term_freq: 1, min_doc_freq: 1}}",
                    "{exists: {field: 'text*'}}")) {
                assertScores(plain.scores(json(query)), ours.scores(json(query)));
            }
            JsonNode everything =
                    json("{query: ?, fields: ['text*'], highlight: {fields: {'*': {}}}}", match("text", "공장"));
            assertEquals(
                    json("{text: ['고양시 사료 <em>공장</em>']}"),
                    ours.search(everything).at("/hits/hits/0/highlight"));
            assertEquals(json("{text: ['고양시 사료 공장']}"), ours.search(everything).at("/hits/hits/0/fields"));
        }
    }

    @Test
    default void theEvidenceIsHiddenWithItsField() throws IOException {
        try (Index index = create("{text: {type: 'jeoul_text'}, private: {type: 'jeoul_text'}}")) {
            index.add(0, List.of(Map.of("text", "진료 기록", "private", "당뇨병 진단")));
            JsonNode both = json("{jeoul_match: {query: '당뇨병', fields: ['text', 'private']}}");
            for (JsonNode query : List.of(
                    jeoulMatch("private", "당뇨병"),
                    both,
                    json("{bool: {filter: ?}}", both),
                    json("{query_string: {query: '당뇨병'}}"))) {
                assertEquals(Set.of(0), index.ids(query));
                assertEquals(Map.of(), Index.hits(index.asGuest("_search", json("{query: ?}", query))));
            }
            assertEquals(
                    Set.of(0),
                    Index.hits(index.asGuest("_search", json("{query: ?}", jeoulMatch("*", "진료"))))
                            .keySet());
            for (String query : List.of(
                    "{match: {'private.bigrams': '당뇨'}}",
                    "{term: {'private.lead': '진단'}}",
                    "{terms: {'private.lead': ['진단']}}",
                    "{prefix: {'private.bigrams': '당'}}",
                    "{wildcard: {'private.bigrams': '*'}}",
                    "{range: {'private.bigrams': {gte: '가'}}}",
                    "{span_term: {'private.bigrams': '당뇨'}}",
                    "{more_like_this: {fields: ['private.bigrams'], like: '당뇨'}}",
                    "{jeoul_match: {field: 'private.bigrams', query: '당뇨'}}")) {
                assertRefused("private.", () -> index.ids(json(query)));
            }
        }
    }

    @Test
    default void aRoleThatSeesNoEvidenceSearchesTheMorphemes() throws IOException {
        try (Index index = create("{listed: {type: 'jeoul_text'}}")) {
            index.add(0, List.of(Map.of("listed", "진료 기록")));
            JsonNode request = json("{query: {jeoul_match: {field: 'listed', query: '진료', respell: false}}}");
            // One document, so the idf is ln(1 + 0.5 / 1.5); the tf is 1; a first word counts 1.3 times.
            assertEquals(
                    Math.log(4.0 / 3) * 1.3,
                    Index.hits(index.asGuest("_search", request)).get(0),
                    1e-6);
        }
    }

    @Test
    default void analyzeShowsTheEvidence() throws IOException {
        try (Index index = create("{text: {type: 'jeoul_text'}}")) {
            assertEquals(Texts.morphemes("냉장고"), index.tokens("field", "text", "냉장고"));
            assertEquals(List.of("냉장", "장고"), index.tokens("field", "text.bigrams", "냉장고"));
        }
    }

    @Test
    default void itHasTheParametersOfTextAndKeepsThem() throws IOException {
        JsonNode properties = json("""
                {text: {type: 'jeoul_text', analyzer: 'jeoul_korean', fielddata: true, index_prefixes: {min_chars: 1, max_chars: 3},
                        copy_to: ['all'], fields: {raw: {type: 'keyword'}}},
                 all: {type: 'jeoul_text', analyzer: 'jeoul_korean'},
                 name: {type: 'keyword', fields: {korean: {type: 'jeoul_text', analyzer: 'jeoul_korean'}}},
                 parts: {type: 'nested', properties: {note: {type: 'jeoul_text', analyzer: 'jeoul_korean'}}}}
                """);
        try (Index index = Index.create(client(), json("{}"), properties)) {
            index.add(0, List.of(json("""
                    {text: ['개인 정보', null, '냉장고'], name: '아이폰케이스', parts: [{note: '전자레인지'}], dynamic: 1}
                    """)));
            client().send("PUT", index.name() + "/_mapping", json("""
                    {properties: {all: {type: 'jeoul_text', search_analyzer: 'whitespace', fields: {raw: {type: 'keyword'}}}}}
                    """));
            index.reconfigure("{refresh_interval: '2s'}");
            index.add(1, List.of(Map.of("text", "세탁기")));

            JsonNode mapped =
                    client().send("GET", index.name() + "/_mapping").at("/" + index.name() + "/mappings/properties");
            for (String field : List.of("text", "name", "parts")) {
                assertEquals(properties.get(field), mapped.get(field));
            }
            assertRefused(
                    "Cannot update parameter [term_vector]",
                    () -> client().send(
                                    "PUT",
                                    index.name() + "/_mapping",
                                    json("{properties: {all: {type: 'jeoul_text', term_vector: 'yes'}}}")));
            assertEquals("whitespace", mapped.at("/all/search_analyzer").asText());
            assertEquals(Set.of(0), index.ids(jeoulMatch("text", "개인정보")));
            assertEquals(Set.of(0), index.ids(jeoulMatch("all", "장고")));
            assertEquals(Set.of(1), index.ids(json("{term: {'all.raw': '세탁기'}}")));
            assertEquals(Set.of(0), index.ids(json("{term: {'text.raw': '개인 정보'}}")));
            assertEquals(Set.of(1), index.ids(json("{prefix: {text: '세'}}")));
            assertEquals(Set.of(0), index.ids(jeoulMatch("name.korean", "아이폰")));
            assertEquals(
                    Set.of(0), index.ids(json("{nested: {path: 'parts', query: ?}}", jeoulMatch("parts.note", "레인지"))));
            assertFalse(client().send("GET", index.name() + "/_mapping/field/*").isEmpty());
        }
    }

    /** The snapshot is from the oldest engine, so the others also check its mapping as in an upgrade. */
    @Test
    default void aStoredIndexAnswersAndTakesDocuments() throws IOException {
        try (Index index = Index.restore(client(), engine().product + "-text", "format-2", "jeoul-text")) {
            assertEquals(List.of(1, 0), List.copyOf(index.ids(jeoulMatch("text", "환불이 불가능한 상품"))));
            index.addTexts(3, List.of("김치냉장고", "장갑"));
            index.merge();
            assertEquals(Set.of(2, 3), index.ids(jeoulMatch("text", "장고")));
        }
    }

    @Test
    default void itSurvivesARestart() throws Exception {
        try (Index index = Index.create(client(), json("{}"), json("{text: {type: 'jeoul_text'}}"))) {
            index.addTexts(0, List.of("냉장고의 온도", "장갑"));
            cluster().kill();
            cluster().start();
            index.post("_refresh");
            assertEquals(Set.of(0), index.ids(jeoulMatch("text", "장고")));
        }
    }

    @Test
    default void theEvidenceHasTheSimilarityOfItsField() throws IOException {
        List<String> texts = Texts.korean(20);
        try (Index byDefault = create("{text: {type: 'jeoul_text'}}");
                Index byName = Index.create(
                        client(),
                        json("{similarity: {mine: {type: 'jeoul_korean'}}}"),
                        json("{text: {type: 'jeoul_text', similarity: 'mine'}}"))) {
            byDefault.addTexts(0, texts);
            byName.addTexts(0, texts);
            JsonNode query = jeoulMatch("text", Texts.QUESTIONS.getFirst());
            assertScores(byDefault.scores(query), byName.scores(query));
        }
    }

    @Test
    default void itTakesTheDefaultAnalyzerIfThatIsKorean() throws IOException {
        JsonNode settings = json("{analysis: {analyzer: {default: {type: 'jeoul_korean', stopwords: ['광고']}}}}");
        try (Index index = Index.create(client(), settings, json("{text: {type: 'jeoul_text'}}"))) {
            assertEquals(Texts.morphemes("문의"), index.tokens("field", "text", "광고 문의"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {type: 'jeoul_text', analyzer: 'standard'}              | must have the type or the tokenizer jeoul_korean
            {type: 'jeoul_text', index: false}                      | must be indexed
            {type: 'jeoul_text', fields: {lead: {type: 'keyword'}}} | [text.lead] is defined more than once
            {type: 'jeoul_text', analyser: 'jeoul_korean'}          | unknown parameter [analyser]
            """)
    default void aWrongMappingIsRefused(String field, String cause) {
        assertRefused(cause, () -> create("{text: " + field + "}"));
    }

    @Test
    default void documentsWithoutEvidenceCannotJoinIt() throws IOException {
        try (Index index = create("{text: {type: 'text', analyzer: 'jeoul_korean'}}")) {
            assertRefused(
                    "from type [text] to [jeoul_text]",
                    () -> client().send(
                                    "PUT",
                                    index.name() + "/_mapping",
                                    json("{properties: {text: {type: 'jeoul_text'}}}")));
        }
    }

    @ParameterizedTest
    @CsvSource({"jeoul_korean, bigrams, standard", "jeoul_korean, lead, jeoul_korean", "standard, bigrams, jeoul_korean"
    })
    default void multiFieldsThatOnlyLookLikeEvidenceAreRefused(String analyzer, String name, String itsAnalyzer)
            throws IOException {
        JsonNode mapping = json(
                "{text: {type: 'text', analyzer: ?, fields: {?: {type: 'text', analyzer: ?}}}}",
                analyzer,
                name,
                itsAnalyzer);
        try (Index index = Index.create(client(), json("{}"), mapping)) {
            index.addTexts(0, List.of("냉장고"));
            assertRefused("map the field as jeoul_text", () -> index.ids(jeoulMatch("text", "냉장고")));
        }
    }

    @Test
    default void aFieldMayBeNamedLead() throws IOException {
        try (Index index = create("{article: {properties: {lead: {type: 'text', analyzer: 'jeoul_korean'}}}}")) {
            index.add(0, List.of(Map.of("article", Map.of("lead", "소식 ".repeat(20) + "냉장고"))));
            assertEquals(Set.of(0), index.ids(match("article.lead", "냉장고")));
        }
    }
}
