package org.jeoul.korean;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.queryparser.classic.QueryParser;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.uhighlight.UnifiedHighlighter;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which documents are hits, under a plain searcher. */
class KoreanQueryTest {
    private static final KoreanQueryBuilder ANY = Shelf.DEFAULT.queryBuilder().field(Shelf.FIELD);

    private static Set<String> hits(Shelf shelf, KoreanQueryBuilder builder, String text) throws IOException {
        return Set.copyOf(shelf.hits(builder.build(text)));
    }

    @ParameterizedTest
    @CsvSource({
        "마스카라, 마스크를 썼다",
        "마스카라, 카라 꽃",
        "마스카라, 알래스카 여행",
        "아이폰, 아이 돌봄",
        "아이폰, 이어폰",
        "아이폰, 아이가 폰을 샀다",
        "스타벅스, 스타 탄생",
        "자동차, 자동 문",
        "보증금, 보증 기간과 금 시세",
        "제3조, 3 가지 조건",
        "C++, C 입문",
        "SM-S928N, N 서울",
        "사과, 회사 과장",
        "하자, 청소를 했다",
        "차도, 차를 마셨다",
        "5만 원, 7만 원",
        "전세 계약은 무엇인가, 이것은 무엇인가",
    })
    void aPieceOfAWordMakesNoHit(String query, String text) throws IOException {
        assertEquals(List.of(), new Shelf(text).find(query));
    }

    @ParameterizedTest
    @CsvSource({
        "아이폰케이스, 아이폰 충전기",
        "아이폰케이스, 가죽 케이스",
        "마스카라, 마스 카라",
        "마스카라, 워터프루프마스카라를",
        "아이폰, 아이  폰",
        "집값, 집 값",
        "보증금, 전세보증금을",
        "학생들, 학생 할인",
        "고양이밥, 고양이 간식",
        "예금이자, 이자 계산",
        "무엇, 무엇인가",
        "2024년, 2024 결산",
        "보유액, 부채보유액",
    })
    void aWholeWordMakesOneHoweverItIsSpaced(String query, String text) throws IOException {
        assertEquals(List.of(text), new Shelf("오늘의 날씨", text).find(query));
    }

    @Test
    void piecesOrderTheHits() throws IOException {
        new Shelf("전세 계약 기간", "전세 계약 보증").assertFirst("전세 계약 보증", "전세 보증금");
    }

    @Test
    void aWordAtTheStartOfATextCountsForMore() throws IOException {
        String rest = "오늘 내일 모레 날씨 기온 습도 바람 구름 안개 서리 우박";
        new Shelf(rest + " 장마", "장마 " + rest).assertFirst("장마 " + rest, "장마");
    }

    @ParameterizedTest
    @CsvSource({"로마의 면적은 얼마인가, 로마", "로마 제국의 면적은 얼마인가, 로마 제국", "로마제국이 있던 곳, 로마 제국"})
    void aTitleThatTheQueryNamesComesFirst(String query, String title) throws IOException {
        List<String> titles = List.of("로마", "로마 제국", "로마 제국 군대");
        try (Directory directory = new ByteBuffersDirectory()) {
            try (IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(Shelf.DEFAULT))) {
                for (String each : titles) {
                    Document document = new Document();
                    Shelf.DEFAULT.addTo(document, Shelf.FIELD, each);
                    // The longer titles have the better texts.
                    Shelf.DEFAULT.addTo(document, Shelf.FIELD, "로마 제국 ".repeat(each.length()) + "지도 인구 역사");
                    writer.addDocument(document);
                }
                for (int i = 0; i < 20; i++) {
                    Document other = new Document();
                    Shelf.DEFAULT.addTo(other, Shelf.FIELD, "오늘 날씨가 맑고 바람이 분다 ".repeat(4));
                    writer.addDocument(other);
                }
            }
            try (DirectoryReader reader = DirectoryReader.open(directory)) {
                assertEquals(
                        title,
                        titles.get(docs(new IndexSearcher(reader), ANY.build(query))
                                .get(0)));
            }
        }
    }

    @Test
    void wordsAreCountedOnceEach() throws IOException {
        assertEquals(3, ANY.build("아이폰케이스와 가죽 케이스").wordCount());
    }

    @Test
    void aRepeatedWordWeighsMore() throws IOException {
        new Shelf("포도 가격", "수박 가격").assertFirst("수박 가격", "과일 포도 수박 그리고 수박");
    }

    @Test
    void operatorsCountWords() throws IOException {
        String[] texts = {"아이폰 가죽 케이스 보증금", "가죽으로 만든 아이폰케이스", "아이폰 케이스", "아이폰", "보증 기간과 금"};
        Shelf shelf = new Shelf(texts);
        String query = "아이폰케이스 가죽 보증금 가죽";
        assertEquals(Set.of(texts[0]), hits(shelf, ANY.operator(Occur.MUST), query));
        assertEquals(Set.of(texts[0], texts[1]), hits(shelf, ANY.minMatch("75%"), query));
        assertEquals(Set.of(texts[0], texts[1], texts[2]), hits(shelf, ANY.minMatch("2"), query));
        assertEquals(Set.of(texts[0], texts[1], texts[2]), hits(shelf, ANY.minMatch("74%"), query));
        assertEquals(Set.of(texts[0], texts[1], texts[2], texts[3]), hits(shelf, ANY.minMatch("1%"), query));
        assertEquals(Set.of(texts[0]), hits(shelf, ANY.minMatch("9"), query));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "101%", "0%", "2.5", "two", "", "99999999999"})
    void aWrongMinMatchIsRefused(String words) {
        assertTrue(assertThrows(IllegalArgumentException.class, () -> ANY.minMatch(words))
                .getMessage()
                .contains("'" + words + "'"));
    }

    @Test
    void aSynonymCountsAsItsWords() throws IOException {
        KoreanSearchAnalyzer korean =
                KoreanSearchAnalyzer.builder().synonyms("핸드폰, 휴대 전화", "s").build();
        Shelf shelf = new Shelf(korean, "휴대 전화 요금", "전화 요금", "핸드폰 요금", "핸드폰 수리");
        KoreanQueryBuilder all = korean.queryBuilder().field(Shelf.FIELD).operator(Occur.MUST);
        assertEquals(Set.of("휴대 전화 요금", "핸드폰 요금"), hits(shelf, all, "핸드폰 요금"));
        assertEquals(Set.of("휴대 전화 요금", "핸드폰 요금"), hits(shelf, all, "휴대전화 요금"));
    }

    private static IndexSearcher products(String[]... rows) throws IOException {
        Directory directory = new ByteBuffersDirectory();
        try (IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(Shelf.DEFAULT))) {
            for (String[] row : rows) {
                Document document = new Document();
                Shelf.DEFAULT.addTo(document, "title", row[0]);
                Shelf.DEFAULT.addTo(document, "body", row[1]);
                document.add(new StringField("stock", row[2], Field.Store.NO));
                writer.addDocument(document);
            }
        }
        return new IndexSearcher(DirectoryReader.open(directory));
    }

    private static List<Integer> docs(IndexSearcher searcher, Query query) throws IOException {
        return Arrays.stream(searcher.search(query, 10).scoreDocs)
                .map(hit -> hit.doc)
                .toList();
    }

    @Test
    void fieldsShareTheWordsAndHaveWeights() throws Exception {
        IndexSearcher searcher = products(
                new String[] {"가죽 케이스", "아이폰 전용", "yes"},
                new String[] {"아이폰 전용", "가죽 케이스", "no"},
                new String[] {"아이폰", "충전기", "yes"});
        KoreanQueryBuilder all = Shelf.DEFAULT.queryBuilder().operator(Occur.MUST);
        assertEquals(
                List.of(0, 1),
                docs(searcher, all.field("title", 5).field("body").build("가죽 케이스 아이폰")));
        Query query = all.field("title").field("body", 5).build("가죽 케이스 아이폰");
        assertEquals(List.of(1, 0), docs(searcher, query));

        Query filter = new QueryParser("title", Shelf.DEFAULT).parse("stock:yes AND \"가죽 케이스\"");
        assertEquals(
                List.of(0),
                docs(
                        searcher,
                        new BooleanQuery.Builder()
                                .add(query, Occur.MUST)
                                .add(filter, Occur.FILTER)
                                .build()));
    }

    @Test
    void anIndexOfMorphemesAloneAnswers() throws IOException {
        Shelf shelf = Shelf.plain(Shelf.DEFAULT, "전세 계약", "전세 보증금 계약", "월세");
        assertEquals(List.of("전세 보증금 계약", "전세 계약"), shelf.find("전세 보증금"));
    }

    @ParameterizedTest
    @CsvSource({"계약 보증금, 1", "계약 보증금, 100%", "월세 계약 보증금, 2"})
    void theUnifiedHighlighterMarksTheWords(String text, String minMatch) throws IOException {
        Document document = new Document();
        Shelf.DEFAULT.addTo(document, Shelf.FIELD, "임대차 계약의 보증금을 냈다");
        document.add(new StoredField(Shelf.FIELD, "임대차 계약의 보증금을 냈다"));
        Directory directory = new ByteBuffersDirectory();
        try (IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(Shelf.DEFAULT))) {
            writer.addDocument(document);
        }
        IndexSearcher searcher = new IndexSearcher(DirectoryReader.open(directory));
        Query query = ANY.minMatch(minMatch).build(text);
        for (Query given : List.of(query, searcher.rewrite(query))) {
            String marked = UnifiedHighlighter.builder(searcher, Shelf.DEFAULT)
                    .build()
                    .highlight(Shelf.FIELD, given, searcher.search(query, 1))[0];
            assertEquals("임대차 <b>계약</b>의 <b>보증금</b>을 냈다", marked.replace("</b><b>", ""));
        }
    }

    @Test
    void anAmountOverSeveralWordsIsHeldByItsSum() throws IOException {
        Shelf shelf = new Shelf("120,000,000원", "1억 2천만 원", "2천만 원");
        assertEquals(Set.of("120,000,000원", "1억 2천만 원"), hits(shelf, ANY.operator(Occur.MUST), "1억 2천만 원"));
    }

    @Test
    void aTextBeyondTheClauseLimitLosesNoWord() throws IOException {
        String many =
                IntStream.range(10_000, 13_000).mapToObj(Integer::toString).collect(Collectors.joining(" "));
        Shelf shelf = new Shelf("첫눈", many + " 첫눈", many);
        assertEquals(Set.of("첫눈", many + " 첫눈", many), hits(shelf, ANY, many + " 첫눈"));
        assertEquals(Set.of(many + " 첫눈"), hits(shelf, ANY.operator(Occur.MUST), many + " 첫눈"));
        assertThrows(IllegalArgumentException.class, () -> hits(shelf, ANY.minMatch("2"), many));
        String names = IntStream.range(0, 1500).mapToObj(i -> "제" + i + "조의").collect(Collectors.joining(" "));
        Query anyWord = ANY.build("보증금 " + names + " 아이폰").condition();
        assertEquals(
                Set.of("보증금", "제1499조", "아이폰"),
                Set.copyOf(new Shelf("보증금", "보증 기간", "제1499조", "아이폰", "날씨").hits(anyWord)));
    }

    @Test
    void aTextWithoutTermsMatchesNothing() throws IOException {
        assertEquals(List.of(), new Shelf("날씨").find(" ?! "));
    }

    @Test
    void equalTextsAndSettingsMakeEqualQueries() throws IOException {
        assertEquals(ANY.build("전세 계약"), ANY.build("전세 계약"));
        assertEquals(ANY.build("전세 계약").hashCode(), ANY.build("전세 계약").hashCode());
        assertNotEquals(ANY.build("전세 계약"), ANY.operator(Occur.MUST).build("전세 계약"));
    }
}
