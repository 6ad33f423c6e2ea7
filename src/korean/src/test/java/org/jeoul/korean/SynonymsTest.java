package org.jeoul.korean;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.QueryBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Synonyms, on an index that {@code addTo} wrote and on one whose writer had the queries' analyzer. */
class SynonymsTest {
    private static KoreanSearchAnalyzer with(String rules) {
        return KoreanSearchAnalyzer.builder().synonyms(rules, "s").build();
    }

    private static List<Shelf> shelves(String rules, String... texts) throws IOException {
        KoreanSearchAnalyzer analyzer = with(rules);
        return List.of(new Shelf(analyzer, texts), Shelf.plain(analyzer, texts));
    }

    @Test
    void aQueryCanBringOtherSynonymsThanTheAnalyzers() throws IOException {
        KoreanSearchAnalyzer analyzer = with("휴대폰, 폴더폰");
        Shelf shelf = new Shelf(analyzer, "핸드폰 수리", "폴더폰 수리");
        KoreanQueryBuilder builder =
                analyzer.queryBuilder(Map.of("휴대폰", List.of("핸드폰", "%"))).field(Shelf.FIELD);
        assertEquals(List.of("핸드폰 수리"), shelf.hits(builder.build("휴대폰을")));
    }

    @ParameterizedTest
    @CsvSource({
        "휴대폰, 핸드폰",
        "비과세, 면세",
        "자동차, 차량",
        "인공 지능, AI",
        "보고, 리포트",
        "냉장고의 온도, 냉기",
        "C++, 씨플플",
        "국토부, 국토교통부",
        "🎂, 케이크",
        "개인 정보 보호 위원회, 개보위"
    })
    void eitherSpellingFindsBothInEveryKindOfQuery(String one, String other) throws IOException {
        String[] texts = {"새 " + one + " 안내", "새 " + other + " 안내", "새 날씨 안내"};
        Set<String> both = Set.of(texts[0], texts[1]);
        List<Shelf> shelves = shelves(one + ", " + other, texts);
        for (String query : List.of(one, other)) {
            assertEquals(both, Set.copyOf(shelves.get(0).find(query)), query);
            for (Shelf shelf : shelves) {
                assertEquals(both, Set.copyOf(shelf.findByMorphemes(query)), query);
                assertEquals(both, Set.copyOf(shelf.findAllMorphemes(query + " 안내")), query);
                assertEquals(both, Set.copyOf(shelf.findPhrase("새 " + query + " 안내")), query);
            }
        }
    }

    @Test
    void thePartsOfASynonymMatchOnlyTogether() throws IOException {
        List<Shelf> shelves = shelves("휴대폰, 핸드폰, 휴대 전화", "전화 상담", "휴대 전화 요금", "핸드폰 요금");
        assertEquals(List.of("핸드폰 요금", "휴대 전화 요금"), shelves.get(0).find("핸드폰"));
        for (Shelf shelf : shelves) {
            assertEquals(Set.of("핸드폰 요금", "휴대 전화 요금"), Set.copyOf(shelf.findByMorphemes("핸드폰")));
            assertEquals(Set.of("전화 상담", "휴대 전화 요금"), Set.copyOf(shelf.findByMorphemes("전화")));
        }
    }

    @ParameterizedTest
    @CsvSource({"스트라이프, 줄무늬, 셔츠, 양말", "줄무늬, 스트라이프, 셔츠, 양말", "인공지능, AI, 교육, 정책", "TV, 텔레비전, 수리, 판매"})
    void aFullMatchBySynonymRanksAboveAHalfMatch(String word, String synonym, String wanted, String other)
            throws IOException {
        Shelf shelf = new Shelf(with(word + "," + synonym), word + " " + other, synonym + " " + wanted, "오늘의 날씨");
        shelf.assertFirst(synonym + " " + wanted, word + " " + wanted);
    }

    @Test
    void aSynonymRanksBelowTheWord() throws IOException {
        Shelf shelf = new Shelf(with("휴대폰, 핸드폰"), "핸드폰을 샀다", "휴대폰을 샀다", "핸드 크림", "오늘의 날씨");
        assertEquals(List.of("휴대폰을 샀다", "핸드폰을 샀다"), shelf.find("휴대폰"));
    }

    @Test
    void aListChangesWithoutReindexing() throws IOException {
        for (Shelf shelf : shelves("휴대폰, 핸드폰", "핸드폰 수리", "손전화 수리")) {
            Query query = new QueryBuilder(with("휴대폰, 손전화")).createPhraseQuery(Shelf.FIELD, "휴대폰 수리");
            assertEquals(List.of("손전화 수리"), shelf.hits(query));
        }
    }

    @Test
    void aWriterGetsNoSynonymsAfterAQueryHas() throws IOException {
        KoreanSearchAnalyzer analyzer = with("휴대폰, 손 전화");
        assertEquals(List.of("손 전화"), Shelf.plain(analyzer, "손 전화").findPhrase("휴대폰"));
        assertEquals(List.of(), Shelf.plain(analyzer, "휴대폰").findByMorphemes("전화"));
    }

    @Test
    void anAmbiguousWordInARuleIsTheNoun() throws IOException {
        Shelf shelf = new Shelf(with("하자, 결함"), "하자를 고쳤다", "결함을 고쳤다", "청소를 했다");
        assertEquals(List.of("결함을 고쳤다", "하자를 고쳤다"), shelf.find("결함"));
        assertTrue(shelf.find("하자").contains("결함을 고쳤다"));
        assertEquals(List.of(), new Shelf(with("차, 티"), "티 세트").find("찼다"));
    }

    /** 자동차 holds the term 차, which is also the stem of 찼다, so the two meet with or without the rule. */
    @Test
    void aRuleForANounLeavesTheVerbOfTheSameStemAlone() {
        QueryBuilder ruled = new QueryBuilder(with("차, 자동차"));
        QueryBuilder plain = new QueryBuilder(Shelf.DEFAULT);
        assertEquals(plain.createBooleanQuery(Shelf.FIELD, "찼다"), ruled.createBooleanQuery(Shelf.FIELD, "찼다"));
        assertNotEquals(plain.createBooleanQuery(Shelf.FIELD, "차"), ruled.createBooleanQuery(Shelf.FIELD, "차"));
    }

    @Test
    void anArrowWorksOneWay() throws IOException {
        Shelf shelf = new Shelf(with("컴터 => 컴퓨터"), "컴퓨터를 고쳤다", "컴터를 샀다");
        assertEquals(Set.of("컴퓨터를 고쳤다", "컴터를 샀다"), Set.copyOf(shelf.find("컴터")));
        assertEquals(List.of("컴퓨터를 고쳤다"), shelf.find("컴퓨터"));
    }

    @Test
    void aCommaMayBeEscaped() throws IOException {
        assertEquals(List.of("1,000 달러"), new Shelf(with("거금, 1\\,000 달러"), "1,000 달러", "1 달러").find("거금"));
    }
}
