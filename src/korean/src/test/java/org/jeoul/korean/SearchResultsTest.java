package org.jeoul.korean;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The kinds of fault that stock Nori has, each as what a search returns. */
class SearchResultsTest {
    private static final String[] SENTENCES = {
        "냉장고의 온도를 3.5도로 맞춘 뒤 보고를 받았다.",
        "영화를 보고 고가 장비를 샀다",
        "「개인정보보호법」에 따른 시ㆍ도지사의 인가 요건(제3조의2)",
        "비가 올 때는 에어팟을 왜 안 쓰나요?",
        "C++로 만든 SM-S928N 드라이버에서 ORA-00942가 났어요",
        "하자 보수를 하자고 이의를 냈습니다",
    };

    @ParameterizedTest
    @CsvSource({
        "환불 가능, 환불 불가능", "과세, 비과세", "결제가 돼요, 결제가 안 돼요", "결제가 돼요, 결제가 안돼요",
        "로그인을 해요, 로그인을 못 해요", "승인 내역, 미승인 내역", "대면 진료, 비대면 진료", "배송비 포함, 배송비 미포함",
        "이자 할부, 무이자 할부", "적합 판정, 부적합 판정", "화면이 켜져요, 화면이 켜지지 않아요", "재고가 있다, 재고가 없다",
        "창문을 여세요, 창문을 열지 마세요", "회원입니다, 회원이 아닙니다", "정규직 채용, 비정규직 채용", "동의한다, 동의하지 못한다",
    })
    void oppositesRankApart(String positive, String negative) throws IOException {
        Shelf shelf = new Shelf(negative, positive, "오늘의 날씨");
        shelf.assertFirst(positive, positive);
        shelf.assertFirst(negative, negative);
        assertEquals(negative, shelf.findByMorphemes(negative).get(0));
    }

    @ParameterizedTest
    @CsvSource({
        "에어팟, 새로 산 에어팟 케이스, 팟 캐스트", "에어팟, 에어팟을 잃어버렸다, 핫팟", "왜, 왜 늦었니, 언제 늦었니",
        "야놀자, 야놀자에서 숙소를 예약했다, 공원에서 놀았다", "뉴진스, 뉴진스의 신곡, 뉴스", "챗지피티, 챗지피티로 글을 썼다, 챗봇",
        "우크라이나, 우크라이나에 구호품을 보냈다, 크라운",
    })
    void namesAreFoundAboveTheirPieces(String query, String wanted, String other) throws IOException {
        new Shelf(other, wanted).assertFirst(wanted, query);
    }

    @ParameterizedTest
    @CsvSource({
        "보고, 보고를 받았다", "고가, 고가 장비를 샀다", "고가, 고가의 장비", "하자, 하자를 고쳤다", "인가, 인가를 받았다",
        "이의, 이의를 제기했다", "위해, 위해를 가했다", "요건, 요건을 갖췄다", "달러, 달러로 냈다", "제한, 제한을 풀었다",
        "정진, 정진해 왔다", "이용, 이용한 사람", "이동, 이동하는 중이다", "대한민국, 大韓民國 헌법",
    })
    void aNounFindsItsUses(String noun, String text) throws IOException {
        Shelf shelf = new Shelf("오늘의 날씨", text);
        assertEquals(List.of(text), shelf.find(noun));
        assertEquals(List.of(text), shelf.findByMorphemes(noun));
    }

    @Test
    void everyWordAndPhraseFindsItsText() throws IOException {
        Shelf shelf = new Shelf(SENTENCES);
        for (String sentence : SENTENCES) {
            List<String> words = List.of(sentence.split(" "));
            for (int from = 0; from < words.size(); from++) {
                assertTrue(shelf.find(words.get(from)).contains(sentence), words.get(from));
                for (int to = from + 1; to <= words.size(); to++) {
                    String phrase = String.join(" ", words.subList(from, to));
                    assertTrue(shelf.findPhrase(phrase).contains(sentence), phrase);
                }
            }
        }
    }

    @Test
    void phrasesSkipParticlesAndKeepOrder() throws IOException {
        Shelf shelf = new Shelf("냉장고의 온도", "온도가 낮은 냉장고");
        assertEquals(List.of("냉장고의 온도"), shelf.findPhrase("냉장고 온도"));
    }

    @ParameterizedTest
    @CsvSource({
        "개인정보보호법, 개인 정보 보호 법, 개인 정보 보호 교육", "근로기준법, 근로 기준 법, 근로 기준 시간",
        "주택임대차보호법, 주택 임대차 보호 법, 주택 임대차 계약", "국민건강보험공단, 국민 건강 보험 공단, 건강 보험 가입",
        "삼성전자, 삼성 전자, 전자 제품", "집값, 집 값, 집 구경",
    })
    void eitherSpacingFindsTheOtherFirst(String joined, String spaced, String other) throws IOException {
        new Shelf(other, spaced).assertFirst(spaced, joined);
        new Shelf(other, joined).assertFirst(joined, spaced);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ＡＰＩ 문서|API 문서",
                "검\u200B색 엔진|검색 엔진",
                "검\u00AD색|\uFEFF검색",
                "시ㆍ도지사|시·도지사",
                "시\u119E도지사|시・도지사",
                "１０㎏|10kg",
                "①2024년|1 2024년",
                "Java™|java tm",
                "1,000원|1000원",
                "12,345,678.9|12345678.9",
                "가격\u00A0인상|가격 인상",
            })
    void spellingsAreEquivalent(String written, String plain) throws IOException {
        assertEquals(Shelf.terms(Shelf.DEFAULT, plain), Shelf.terms(Shelf.DEFAULT, written));
        assertEquals(List.of(written), new Shelf("오늘의 날씨", written).findPhrase(plain));
    }

    @Test
    void decomposedHangulSearchesAsComposed() throws IOException {
        for (String sentence : SENTENCES) {
            String decomposed = Normalizer.normalize(sentence, Normalizer.Form.NFD);
            for (Evidence evidence : Evidence.values()) {
                assertEquals(
                        Shelf.terms(Shelf.DEFAULT.analyzer(evidence), sentence),
                        Shelf.terms(Shelf.DEFAULT.analyzer(evidence), decomposed));
            }
            assertEquals(List.of(decomposed), new Shelf(decomposed).findPhrase(sentence));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "금리 3.5%, 금리 5.3%",
        "0.25, 25.0",
        "C++ 입문, C# 입문",
        "C 입문, C++ 입문",
        "A+ 학점, A 학점",
        "ORA-00942, ORA-00924",
        "SM-S928N, SM-N928S",
        "제3조의2, 제2조의3",
        "제3조의2, 제3조 제2항",
        "2024다12345, 12345다2024",
        "1.2.3, 3.2.1",
        "192.168.0.1, 192.168.1.0",
        "010-1234-5678, 010-5678-1234",
    })
    void numbersAndCodesKeepTheirIdentity(String one, String other) throws IOException {
        Shelf shelf = new Shelf(one, other, "오늘의 날씨");
        shelf.assertFirst(one, one);
        shelf.assertFirst(other, other);
    }

    @ParameterizedTest
    @CsvSource({
        "00942, ORA-00942",
        "ora00942, ORA-00942",
        "s928n, SM-S928N",
        "C, C++",
        "제3조, 제3조의2",
        "covid 19, COVID-19로"
    })
    void partsOfCodesMatch(String part, String code) throws IOException {
        assertEquals(List.of(code), new Shelf("오늘의 날씨", code).find(part));
    }

    @Test
    void anErrorCodeIsFoundExactly() throws IOException {
        String wanted = "ORA-00942: 테이블 또는 뷰가 존재하지 않습니다";
        new Shelf("에러 코드 ORA-00904", "에러 코드 ORA-01017", "에러 코드 목록", wanted).assertFirst(wanted, "에러 코드 ORA-00942");
    }

    @ParameterizedTest
    @CsvSource({"구조 조정, 9000000000000", "만일, 10001", "이천 쌀, 2000", "일조권, 1000000000000"})
    void wordsAreNotReadAsNumbers(String word, String number) throws IOException {
        Shelf shelf = new Shelf(word, number);
        assertEquals(List.of(word), shelf.find(word));
        assertEquals(List.of(number), shelf.find(number));
    }

    @ParameterizedTest
    @ValueSource(strings = {"간다 갔다 갈 가고 가서 가는", "온다 왔다 올 오고", "먹는다 먹었다 먹을", "본다 봤다 볼 본", "만든다 만들었다 만들고"})
    void formsOfAVerbFindEachOther(String forms) throws IOException {
        String[] words = forms.split(" ");
        Shelf shelf = new Shelf(words);
        for (String word : words) {
            assertEquals(Set.of(words), Set.copyOf(shelf.findByMorphemes(word)), word);
            assertEquals(Set.of(words), Set.copyOf(shelf.find(word)), word);
        }
    }

    @Test
    void tensesAreOneTermAndOrderChangesNoTerm() throws IOException {
        assertEquals(List.of("가", "가", "가"), Shelf.terms(Shelf.DEFAULT, "간다 갔다 갈"));
        assertEquals(
                Shelf.terms(Shelf.DEFAULT, "개가 사람을 물었다 그리고").stream().sorted().toList(),
                Shelf.terms(Shelf.DEFAULT, "그리고 물었다 사람을 개가").stream().sorted().toList());
    }

    @ParameterizedTest
    @CsvSource({"자동차, 차량", "차량, 자동차", "자동차, 차를 마셨다", "비과세, 비가 온다", "사과, 책을 샀다", "사고, 책을 샀다", "학교, 교실"})
    void aSharedSyllableMakesNoHit(String query, String text) throws IOException {
        assertEquals(List.of(), new Shelf(text).find(query));
    }
}
