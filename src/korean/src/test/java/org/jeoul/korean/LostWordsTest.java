package org.jeoul.korean;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.QueryBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Words that an analyzer trained on sentences loses or misreads, each kind as what a search returns. */
class LostWordsTest {
    private static final String OTHER = "오늘의 날씨";

    private static void assertFinds(String text, String query) throws IOException {
        Shelf shelf = new Shelf(OTHER, text);
        assertEquals(List.of(text), shelf.find(query), query);
        assertEquals(List.of(text), shelf.findByMorphemes(query), query);
    }

    @ParameterizedTest
    @CsvSource({
        "대출, 이자",
        "재생, 에너지",
        "고속, 철도",
        "감염, 경로",
        "김치, 라면",
        "원목, 도마",
        "내부, 인테리어",
        "나이키, 로고",
        "예금, 이자",
        "구글, 로고",
        "보험, 만기",
        "유아, 의자",
        "해물, 라면",
        "도시, 가스",
        "대출, 한도",
        "여행, 가이드",
        "지역, 화폐",
        "경영, 성과",
        "국무, 회의",
        "생산, 단가",
        "주방, 가위",
        "전용, 도로",
        "보안, 정책",
        "신용, 등급",
        "관광, 지도",
        "결혼, 의지",
    })
    void eachNounOfABareCompoundFindsIt(String first, String last) throws IOException {
        assertFinds(first + last, first);
        assertFinds(first + last, last);
        assertEquals(List.of(first + last), new Shelf(first + last).findAllMorphemes(first + " " + last));
        assertFinds(first + " " + last, first + last);
    }

    /** The dictionary has 용의자, so only the characters tell. */
    @Test
    void aNounAcrossAWrongSplitIsFoundByItsCharacters() throws IOException {
        assertEquals(List.of("사무용의자"), new Shelf(OTHER, "사무용의자").find("의자"));
    }

    @ParameterizedTest
    @CsvSource({
        "사람이랑, 사람",
        "학교의, 학교",
        "역사가, 역사",
        "집주인은, 집 주인",
        "생각보단, 생각",
        "헤어지자, 헤어지",
        "못하고, 못 하",
        "비슷한, 비슷",
        "나올때, 나오 때"
    })
    void grammarIsStillGrammar(String word, String terms) throws IOException {
        assertEquals(
                List.of(word + " 오늘"),
                new Shelf(word + " 오늘").hits(new PhraseQuery(Shelf.FIELD, (terms + " 오늘").split(" "))));
    }

    @ParameterizedTest
    @CsvSource({"보고서, 보고서를", "장애인, 장애인을", "발간, 발간을", "임차인, 임차인의", "신고서, 신고서는", "노동자, 노동자가"})
    void aBareNounIsReadAsBeforeAParticle(String bare, String inflected) throws IOException {
        assertEquals(List.of(inflected), new Shelf(inflected).findPhrase(bare));
        assertEquals(List.of(bare), new Shelf(bare).findByMorphemes(inflected));
    }

    @ParameterizedTest
    @CsvSource({"보고서, 영화를 봤다", "갤럭, 5개입", "워라밸, 냄새가 배었다", "조서준, 선물을 줬다", "재생에너지, 너와 나", "바다, 칵테일 바"})
    void aMisreadSyllableFindsNothing(String query, String text) throws IOException {
        assertEquals(List.of(), new Shelf(text).find(query));
        assertEquals(List.of(), new Shelf(text).findByMorphemes(query));
    }

    @ParameterizedTest
    @CsvSource({"캐치티니핑, 티니핑", "워라밸이 좋다, 워라밸", "조서준은 학생이다, 조서준", "갤럭을 샀다, 갤럭", "하츄핑인형, 하츄핑", "넷플릭스드라마, 넷플릭스"})
    void anUnknownNameKeepsItsSyllables(String text, String name) throws IOException {
        assertFinds(text, name);
        String positions = GoldenTokensTest.tokens(Evidence.MORPHEMES, name);
        assertEquals(name, positions.replaceAll("\\|\\S+| ", ""));
    }

    @ParameterizedTest
    @CsvSource({"테헤란로, 테헤란", "도산대로, 도산대", "압구정로, 압구정", "을지로, 을지", "퇴계로, 퇴계", "제주도, 제주", "올림픽로, 올림픽"})
    void aNameMayEndLikeAParticle(String name, String shorter) throws IOException {
        new Shelf(shorter + " 사무실", name + " 사무실").assertFirst(name + " 사무실", name);
    }

    @ParameterizedTest
    @CsvSource({
        "팔아요, 팝니다",
        "살아요, 삽니다",
        "알아요, 압니다",
        "열었다, 엽니다",
        "열었다, 여세요",
        "돕는다, 도와요",
        "젓고, 저어요",
        "울었다, 웁니다",
        "놀았다, 놉니다",
        "팝니다, 팔았다",
        "굽는다, 구워요",
    })
    void formsOfAnIrregularVerbFindEachOther(String query, String text) throws IOException {
        assertFinds(text, query);
    }

    @Test
    void sellingRanksAboveBuying() throws IOException {
        new Shelf("자전거 삽니다", "자전거 팝니다").assertFirst("자전거 팝니다", "자전거 팔아요");
    }

    @ParameterizedTest
    @CsvSource({
        "최댓값 구하는 함수, 최대값",
        "최대값, 최댓값",
        "등굣길, 등교",
        "고춧가루, 고추",
        "배춧값이 올랐다, 배추",
        "휘발윳값, 휘발유",
        "전셋집, 전세",
        "나뭇잎, 나무",
        "인터넷망, 인터넷",
        "로봇청소기, 로봇",
    })
    void saiSiotBelongsToNeitherNoun(String text, String query) throws IOException {
        assertFinds(text, query);
    }

    @ParameterizedTest
    @CsvSource({"離婚, 이혼", "歷史, 역사", "丁若鏞, 정약용", "李舜臣, 이순신", "勞動法, 노동법", "協議離婚, 협의이혼", "金泳三, 김영삼", "女子, 여자"})
    void hanjaAndTheirReadingFindEachOther(String hanja, String hangul) throws IOException {
        assertFinds(hanja + "의 기록", hangul);
        assertFinds(hanja + "의 기록", hanja);
        assertFinds(hangul + "의 기록", hanja);
    }

    @Test
    void hanjaTellHomophonesApart() throws IOException {
        new Shelf("詐欺 연구", "史記 연구").assertFirst("史記 연구", "史記");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "5만 원|50000원",
                "5만원|50,000원",
                "1만원권|만원",
                "오천원|5000원",
                "10,000원|만 원",
                "1억 2천만 원|120,000,000원",
                "1.5억|1억5천만",
                "3조 원|3조원",
                "3만500원|30500원",
                "2천 명|2,000명",
                "삼십만 원|30만원",
            })
    void theSameAmountMatchesHoweverItIsWritten(String one, String other) throws IOException {
        String[] wrong = {"상품권 7,000원", "상품권 7만 원", "상품권 5 원", "상품권 7천 명"};
        for (List<String> pair : List.of(List.of(one, other), List.of(other, one))) {
            String text = "상품권 " + pair.get(0);
            new Shelf(wrong[0], wrong[1], wrong[2], wrong[3], text).assertFirst(text, "상품권 " + pair.get(1));
        }
    }

    @ParameterizedTest
    @CsvSource({"제3조, 제 3 조", "민법 3조2항, 민법 3 조 2 항", "100만큼, 100", "3백화점, 3 백화 점", "1천만, 10000000", "0.5만, 5000"})
    void onlyUnitsMultiply(String text, String terms) throws IOException {
        assertEquals(terms, String.join(" ", Shelf.terms(Shelf.DEFAULT, text)));
    }

    @ParameterizedTest
    @CsvSource({
        "강남 café, cafe",
        "강남 cafe, CAFÉ",
        "Pokémon 카드, pokemon",
        "phở 맛집, pho",
        "이 식당 최곸ㅋㅋㅋ, 최고",
        "그 영홬ㅋ, 영화",
        "부엌ㅋㅋ, 부엌",
        "생일 🎂 예약, 🎂",
        "생일🎂🎂예약, 🎂",
        "좋아요👍🏻, 👍",
        "사랑해❤️, ❤",
        "만원 버스, 만원",
    })
    void accentsLaughterAndEmojiHideNothing(String text, String query) throws IOException {
        assertFinds(text, query);
    }

    @Test
    void aFlagIsOneTerm() throws IOException {
        assertEquals(List.of("🇰🇷"), new Shelf("🇫🇷", "🇰🇷").find("🇰🇷"));
    }

    @Test
    void aPhraseStaysWithinOneValueUnderAnyWriter() throws IOException {
        Document document = new Document();
        Shelf.DEFAULT.addTo(document, "f", "전세 계약");
        Shelf.DEFAULT.addTo(document, "f", "해지 통보");
        Directory directory = new ByteBuffersDirectory();
        try (IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(new StandardAnalyzer()))) {
            writer.addDocument(document);
        }
        IndexSearcher searcher = new IndexSearcher(DirectoryReader.open(directory));
        QueryBuilder phrases = new QueryBuilder(Shelf.DEFAULT);
        assertEquals(0, searcher.count(phrases.createPhraseQuery("f", "계약 해지")));
        assertEquals(1, searcher.count(phrases.createPhraseQuery("f", "해지 통보")));
    }
}
