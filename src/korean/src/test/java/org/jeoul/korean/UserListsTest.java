package org.jeoul.korean;

import static org.jeoul.korean.Shelf.terms;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UserListsTest {
    private static KoreanSearchAnalyzer.Builder builder() {
        return KoreanSearchAnalyzer.builder();
    }

    @ParameterizedTest
    @CsvSource({
        "전세, 전세계 시장, 세계",
        "대한, 대한민국 헌법, 민국",
        "사과, 회사과장 승진, 과장",
        "가스, 국가스포츠 정책, 스포츠",
        "바, 바다 여행, 바다",
        "차, 차이가 크다, 차이"
    })
    void anEntryDoesNotCutIntoOtherWords(String entry, String text, String word) throws IOException {
        Shelf shelf = new Shelf(builder().userDictionary(entry, "u").build(), text);
        assertEquals(List.of(text), shelf.find(word));
        assertEquals(List.of(text), shelf.findByMorphemes(word));
    }

    @ParameterizedTest
    @CsvSource({
        "C#, C#을 배운다, c# 배우",
        "C#, ABC#, abc abc#",
        "세종시 세종 시, 세종시에서, 세종 시",
        "누리호 누리 호, 누리호로는, 누리 호",
        "에어팟#주석, 에어팟을, 에어팟",
        "iPad프로# 태블릿, iPad프로를, ipad프로",
        "무선청소기 무선, 무선청소기를, 무선 청소기",
        "LG전자 엘지 전자, LG전자의, lg 전자",
        "韓華그룹, 韓華그룹의, 한화그룹 韓華그룹",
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
    void aShortEntryLeavesNounsWhole() throws IOException {
        Shelf shelf = new Shelf(builder().userDictionary("바", "u").build(), "칵테일 바", "바다 여행", "와인 바에서");
        assertEquals(List.of("바다 여행"), shelf.find("바다"));
        assertEquals(List.of("칵테일 바", "와인 바에서"), shelf.findByMorphemes("바"));
    }

    @Test
    void anOddRuleGetsAWarningAndTheRestWorks() throws IOException {
        List<String> warnings = new ArrayList<>();
        KoreanSearchAnalyzer analyzer = builder()
                .userDictionary("전세\n갤럭시탭 갤럭시 태블릿\n무선청소기 무선\n에어팟", "user.txt")
                .stopWords("그리고\n얼마 안 가서", "stop.txt")
                .synonyms("# 주석\n가 => 나 => 다\n%, 퍼센트, 백분율\n휴대폰 =>\n휴대폰, 핸드폰,", "syn.txt")
                .warnings(warnings::add)
                .build();
        assertEquals(
                List.of("stop.txt:2", "syn.txt:2", "syn.txt:3", "syn.txt:4", "user.txt:2", "user.txt:3"),
                warnings.stream()
                        .map(line -> line.substring(0, line.indexOf(": ")))
                        .sorted()
                        .toList());
        assertEquals(List.of("갤럭시탭", "에어팟"), terms(analyzer, "갤럭시탭과 에어팟"));
        Shelf shelf = new Shelf(analyzer, "백분율 계산", "핸드폰 수리");
        assertEquals(List.of("백분율 계산"), shelf.find("퍼센트"));
        assertEquals(List.of("핸드폰 수리"), shelf.find("휴대폰"));
    }

    @Test
    void anUnknownTagIsRefusedWithItsLine() {
        String message = assertThrows(IllegalArgumentException.class, builder().stopTags("E\nJ, XYZ", "tags")::build)
                .getMessage();
        assertTrue(message.startsWith("tags:2: unknown part-of-speech tag 'XYZ'"), message);
    }

    @Test
    void aLineOfAStopListIsOneEntry() throws IOException {
        KoreanSearchAnalyzer analyzer =
                builder().stopWords("얼마 안 가서", "w").warnings(warning -> {}).build();
        new Shelf(analyzer, "결제 됨", "결제 안 됨").assertFirst("결제 안 됨", "결제 안 됨");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "그리고, 그러나",
                "[\"그리고\",\"그러나\"]",
                "\uFEFF[\r\n  \"그리고\",\r\n  \"그러나\"\r\n]",
                "['그리고', '그러나']",
                "[\"\\uadf8\\ub9ac\\uace0\", \"\\\"\", \"그러나\"]"
            })
    void aStopListMayBeAnArray(String list) throws IOException {
        assertEquals(List.of("날씨"), terms(builder().stopWords(list, "w").build(), "그리고 날씨 그러나"));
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
        KoreanSearchAnalyzer expected =
                builder().userDictionary("에어팟", "u").stopWords("그리고", "w").build();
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
        List<String> withSynonym = new ArrayList<>(terms(expected, text));
        withSynonym.add(1, "면세");
        assertEquals(withSynonym, terms(morphemes, text));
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
