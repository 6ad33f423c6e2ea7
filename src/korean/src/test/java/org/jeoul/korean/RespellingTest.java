package org.jeoul.korean;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.apache.lucene.document.Document;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Words that no document holds are tried in other spellings. */
class RespellingTest {
    private static final String[] TEXTS = {
        "김치찌개 끓이는 법", "오렌지 주스", "갤럭시 충전기", "전자레인지 청소", "에어컨 필터", "아이폰 케이스", "NIKE 운동화", "apple 매장", "결제 오류",
        "문자 메시지", "고객 센터", "삼겹살 맛집", "닭갈비와 된장", "뿐만 아니라", "떡볶이 배달", "텔레비전 수리", "정부 발표", "콘텐츠 제작",
    };

    private static KoreanQuery query(Shelf shelf, String text) throws IOException {
        return Shelf.DEFAULT
                .queryBuilder()
                .field(Shelf.FIELD)
                .respelling(shelf.searcher.getIndexReader())
                .build(text);
    }

    @ParameterizedTest
    @CsvSource({
        "찌게, 찌개",
        "김치찌게, 김치찌개",
        "쥬스, 주스",
        "갤럭씨, 갤럭시",
        "겔럭시를, 갤럭시를",
        "전자렌지, 전자레인지",
        "에어콘, 에어컨",
        "메세지, 메시지",
        "됀장, 된장",
        "떡복이, 떡볶이",
        "텔레비젼, 텔레비전",
        "컨텐츠, 콘텐츠",
        "에어콘 필터와 쥬스, 에어컨 필터와 주스",
        "dkdlvhs, 아이폰",
        "dkdlvhs zpdltm, 아이폰 케이스",
        "ekfrrkfql, 닭갈비",
        "EjrqhRdl, 떡볶이",
        "ㅜㅑㅏㄷ, nike",
        "메ㅔㅣㄷ 매장, apple 매장",
    })
    void anAbsentWordIsRespelled(String typed, String searched) throws IOException {
        Shelf shelf = new Shelf(TEXTS);
        KoreanQuery query = query(shelf, typed);
        assertEquals(searched, query.text());
        assertEquals(shelf.find(searched), shelf.hits(query));
    }

    @ParameterizedTest
    @ValueSource(strings = {"분만", "종부", "냉장고", "android", "nike", "결제"})
    void aWordWithNoLikelySpellingStays(String typed) throws IOException {
        assertEquals(typed, query(new Shelf(TEXTS), typed).text());
    }

    @ParameterizedTest
    @CsvSource({"결재, 결제", "찌게, 찌개", "쥬스, 주스", "dkdlvhs, 아이폰", "에어콘, 에어컨"})
    void aWordThatIsHeldIsNeverReplaced(String rare, String common) throws IOException {
        Shelf shelf = new Shelf(rare + " 안내", common + " 안내", common + " 방법", common + " 후기");
        assertEquals(List.of(rare + " 안내"), shelf.hits(query(shelf, rare)));
    }

    @Test
    void aDeletedDocumentHoldsNothing() throws IOException {
        Directory directory = new ByteBuffersDirectory();
        try (IndexWriter writer = new IndexWriter(
                directory, new IndexWriterConfig(Shelf.DEFAULT).setMergePolicy(NoMergePolicy.INSTANCE))) {
            for (String text : List.of("쥬스 가게", "주스 한잔")) {
                Document document = new Document();
                Shelf.DEFAULT.addTo(document, "f", text);
                writer.addDocument(document);
            }
            writer.deleteDocuments(new Term("f", "쥬스"));
        }
        assertEquals(
                "주스",
                Shelf.DEFAULT
                        .queryBuilder()
                        .field("f")
                        .respelling(DirectoryReader.open(directory))
                        .build("쥬스")
                        .text());
    }

    @Test
    void anyTextCanBeRespelled() throws IOException {
        Shelf shelf = new Shelf(TEXTS);
        Random random = new Random(7);
        for (int i = 0; i < 300; i++) {
            String text = RandomKorean.text(random, 8);
            String searched = query(shelf, text + " 에어콘").text();
            assertTrue(searched.endsWith(" 에어컨"), text);
        }
    }
}
