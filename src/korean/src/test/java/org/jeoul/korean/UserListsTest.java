package org.jeoul.korean;

import static org.jeoul.korean.Shelf.terms;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Set;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserListsTest {
    private static KoreanSearchAnalyzer.Builder builder() {
        return KoreanSearchAnalyzer.builder();
    }

    @ParameterizedTest
    @CsvSource({"휴대폰, 핸드폰", "비과세, 면세", "자동차, 차량", "인공 지능, AI", "보고, 리포트", "냉장고의 온도, 냉기", "C++, 씨플플"})
    void synonymsFindEachOther(String one, String other) throws IOException {
        KoreanSearchAnalyzer analyzer =
                builder().synonyms(one + ", " + other, "s").build();
        String[] texts = {one + " 안내", other + " 안내"};
        Shelf shelf = new Shelf(analyzer, texts[0], texts[1], "날씨 안내");
        for (String query : List.of(one, other)) {
            assertEquals(Set.of(texts), Set.copyOf(shelf.find(query)), query);
            assertEquals(Set.of(texts), Set.copyOf(shelf.findByMorphemes(query)), query);
            assertTrue(shelf.findPhrase(query + " 안내").contains(query + " 안내"), query);
        }
    }

    @Test
    void aSynonymRanksBelowTheWordAndAboveItsPieces() throws IOException {
        KoreanSearchAnalyzer analyzer = builder().synonyms("휴대폰, 핸드폰", "s").build();
        Shelf shelf = new Shelf(analyzer, "휴대용 선풍기", "핸드폰을 샀다", "휴대폰을 샀다", "핸드 크림", "오늘의 날씨");
        assertEquals(List.of("휴대폰을 샀다", "핸드폰을 샀다", "휴대용 선풍기"), shelf.find("휴대폰"));
    }

    @Test
    void anAmbiguousWordInARuleIsTheNoun() throws IOException {
        KoreanSearchAnalyzer analyzer = builder().synonyms("하자, 결함", "s").build();
        Shelf shelf = new Shelf(analyzer, "하자를 고쳤다", "결함을 고쳤다", "청소를 했다");
        assertEquals(List.of("결함을 고쳤다", "하자를 고쳤다"), shelf.find("결함"));
        assertTrue(shelf.find("하자").contains("결함을 고쳤다"));
    }

    @Test
    void aReplacementFindsItsTarget() throws IOException {
        KoreanSearchAnalyzer analyzer = builder().synonyms("컴터 => 컴퓨터", "s").build();
        assertEquals(List.of("컴퓨터를 고쳤다"), new Shelf(analyzer, "컴퓨터를 고쳤다", "오늘의 날씨").find("컴터"));
    }

    @ParameterizedTest
    @CsvSource({"전세, 전세계 시장, 세계", "대한, 대한민국 헌법, 민국", "사과, 회사과장 승진, 과장", "가스, 국가스포츠 정책, 스포츠"})
    void anEntryDoesNotCutIntoOtherWords(String entry, String text, String word) throws IOException {
        Shelf shelf = new Shelf(builder().userDictionary(entry, "u").build(), text);
        assertEquals(List.of(text), shelf.find(word));
        assertEquals(List.of(text), shelf.findByMorphemes(word));
    }

    @ParameterizedTest
    @CsvSource({
        "C#, C#을 배운다, c# 배우",
        "C#, ABC#, abc abc#",
        "에어팟, 에어팟을 샀다, 에어팟 사",
        "자동차, 자동차의 값, 자동차 값",
        "갤럭시탭 갤럭시 탭, 갤럭시탭은, 갤럭시 탭",
        "비타민C, 고급비타민c를, 고급 비타민c",
        "(주)한화, (주)한화의 실적, (주)한화 실적",
        "야놀자, 야놀자에서, 야놀자",
        "시·도, 시ㆍ도의 권한, 시·도 권한",
    })
    void entriesAreKeptWhole(String entry, String text, String expected) throws IOException {
        assertEquals(
                expected,
                String.join(" ", terms(builder().userDictionary(entry, "u").build(), text)));
    }

    @Test
    void listsAreReadAsPeopleSaveThem() throws IOException {
        String saved =
                Normalizer.normalize("\uFEFF# 제품\r\n\r\n 에어팟\u00A0 # 이어폰\r\n갤럭시탭\t갤럭시탭\r\n", Normalizer.Form.NFD);
        assertEquals(
                List.of("에어팟", "갤럭시탭"),
                terms(builder().userDictionary(saved, "u").build(), "에어팟과 갤럭시탭"));
    }

    @Test
    void errorsNameSourceAndLine() {
        assertError("user.txt:2: the parts", builder().userDictionary("전세\n갤럭시탭 탭 갤럭시", "user.txt"));
        assertError("syn.txt:3: bad synonym rule", builder().synonyms("# 주석\n가, 나\n가 => 나 => 다", "syn.txt"));
        assertError("syn.txt:1: bad synonym rule", builder().synonyms("휴대폰, !!!", "syn.txt"));
        assertError("syn.txt:1: bad synonym rule", builder().synonyms("휴대폰 =>", "syn.txt"));
        assertError("tags:2: unknown part-of-speech tag 'XYZ'", builder().stopTags("E\nJ, XYZ", "tags"));
    }

    private static void assertError(String start, KoreanSearchAnalyzer.Builder builder) {
        String message =
                assertThrows(IllegalArgumentException.class, builder::build).getMessage();
        assertTrue(message.startsWith(start), message);
    }

    @ParameterizedTest
    @CsvSource({"그리고, 그리고", "THE, the", "대한민국, 대한민국의", "먹다, 먹었다", "보고, 보고"})
    void stopWordsFindNothing(String stopWord, String word) throws IOException {
        Shelf shelf = new Shelf(builder().stopWords(stopWord, "w").build(), word + " 날씨");
        assertEquals(List.of(), shelf.find(word));
        assertEquals(List.of(word + " 날씨"), shelf.find("날씨"));
    }

    @Test
    void tagFamiliesStandForTheirMembers() throws IOException {
        assertEquals(
                List.of("학교", "밥", "먹"), terms(builder().stopTags("E, j", "t").build(), "학교에서 밥을 먹었다"));
        KoreanSearchAnalyzer keepsParticles = builder().stopTags("E", "t").build();
        assertEquals(List.of("학교에서"), new Shelf(keepsParticles, "학교에서", "학교를").findPhrase("학교에서"));
    }

    @Test
    void factoriesBuildTheSameAnalysis(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("user.txt"), "에어팟");
        Files.writeString(folder.resolve("stop.txt"), "그리고");
        Files.writeString(folder.resolve("syn.txt"), "비과세, 면세");
        KoreanSearchAnalyzer expected = builder()
                .userDictionary("에어팟", "u")
                .stopWords("그리고", "w")
                .synonyms("비과세, 면세", "s")
                .build();
        String text = "에어팟은 비과세 그리고 영화를 보고";
        Analyzer morphemes = tokenizer(folder, "morphemes")
                .addTokenFilter(
                        "synonymGraph",
                        "synonyms",
                        "syn.txt",
                        "tokenizerFactory",
                        KoreanSearchTokenizerFactory.class.getName())
                .addTokenFilter("flattenGraph")
                .addTokenFilter("koreanOtherReading")
                .build();
        assertEquals(terms(expected, text), terms(morphemes, text));
        assertEquals(
                terms(expected.analyzer(Evidence.BIGRAMS), text),
                terms(tokenizer(folder, "bigrams").build(), text));
        assertEquals("api", morphemes.normalize("f", "ＡＰＩ").utf8ToString());
    }

    private static CustomAnalyzer.Builder tokenizer(Path folder, String evidence) throws IOException {
        return CustomAnalyzer.builder(folder)
                .withTokenizer(
                        "koreanSearch", "evidence", evidence, "userDictionary", "user.txt", "stopWords", "stop.txt");
    }
}
