package org.jeoul.engines;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.jeoul.korean.KoreanSearchAnalyzer;

/** Seeded documents, most of them longer than the 40 tokens up to which Lucene's own lengths are exact. */
final class Texts {
    static final KoreanSearchAnalyzer KOREAN = new KoreanSearchAnalyzer();
    static final List<String> QUESTIONS =
            List.of("임대차 계약을 해지하면 보증금은 언제 돌려받나요", "냉장고 온도", "도서관 휴관일과 대출 기간", "ORA-00942 오류 오류");

    private static final List<String> SENTENCES = List.of(
            "임대차 계약이 만료되면 집주인은 보증금을 돌려주어야 한다.",
            "세입자는 두 달 전에 계약 해지를 알렸다.",
            "냉장고의 온도는 여름에 조금 더 낮게 맞춘다.",
            "도서관은 매주 월요일에 휴관한다.",
            "책의 대출 기간은 이 주일이며 한 번 연장할 수 있다.",
            "은행은 대출 금리를 3.5%로 올렸다.",
            "테이블이 없으면 ORA-00942 오류가 난다.",
            "개봉한 상품은 환불이 불가능합니다.",
            "밤사이 내린 눈으로 산간 도로가 얼어붙었다.",
            "개인정보보호법은 수집 목적을 밝히도록 정하고 있다.",
            "온실의 온도와 습도는 날마다 기록한다.",
            "버스 노선이 바뀌어 출근 시간이 짧아졌다.");

    private Texts() {}

    /** Korean documents of one to a thousand sentences, each on a few subjects. */
    static List<String> korean(int count) {
        Random random = new Random(count);
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int[] subjects = random.ints(4, 0, SENTENCES.size()).toArray();
            texts.add(random.ints((int) Math.pow(1000, random.nextDouble()), 0, subjects.length)
                    .mapToObj(choice -> SENTENCES.get(subjects[choice]))
                    .collect(Collectors.joining(" ")));
        }
        return texts;
    }

    /** Documents of the words w1 to w999, of which the first are the most frequent. */
    static List<String> words(int count, int maxLength) {
        Random random = new Random(count * 31L + maxLength);
        return Stream.generate(() -> random.doubles(1 + random.nextInt(maxLength))
                        .mapToObj(x -> "w" + (int) Math.pow(1000, x))
                        .collect(Collectors.joining(" ")))
                .limit(count)
                .toList();
    }

    /** Returns the library's morphemes, which the engine's must equal. */
    static List<String> morphemes(String text) {
        try (TokenStream stream = KOREAN.tokenStream("text", text)) {
            List<String> tokens = new ArrayList<>();
            CharTermAttribute term = stream.addAttribute(CharTermAttribute.class);
            stream.reset();
            while (stream.incrementToken()) {
                tokens.add(term.toString());
            }
            stream.end();
            return tokens;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
