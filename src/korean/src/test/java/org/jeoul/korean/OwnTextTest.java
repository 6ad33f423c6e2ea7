package org.jeoul.korean;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.Query;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Any stretch of words finds the text that it was copied from. */
class OwnTextTest {
    private static final long SEED = 20_270_102;

    private static KoreanSearchAnalyzer analyzer(boolean dictionary, boolean synonyms) {
        KoreanSearchAnalyzer.Builder builder = KoreanSearchAnalyzer.builder();
        if (dictionary) {
            builder.userDictionary("전세\nC#\n에어팟 에어 팟\n바\n세종시 세종 시\n(주)\n보고", "u");
        }
        if (synonyms) {
            builder.synonyms("휴대폰, 핸드폰, 휴대 전화\n국토부, 국토교통부\n보고 => 리포트\n전화 요금, 통신비\n하자, 결함\n😀, 웃음", "s");
        }
        return builder.build();
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, false", "false, true", "true, true"})
    void asAPhraseAndUnderAnd(boolean dictionary, boolean synonyms) throws IOException {
        KoreanSearchAnalyzer analyzer = analyzer(dictionary, synonyms);
        Random random = new Random(SEED);
        List<String> sentences = new ArrayList<>(GoldenTokensTest.sentences());
        Collections.shuffle(sentences, random);
        List<String> texts = new ArrayList<>(sentences.subList(0, 100));
        texts.add("국토교통부 장관은 휴대 전화 요금을 보고 하자 없다고 했다");
        for (int i = 0; i < 150; i++) {
            texts.add(RandomKorean.text(random, 25));
        }
        Shelf withEvidence = new Shelf(analyzer, texts.toArray(String[]::new));
        Shelf plain = Shelf.plain(analyzer, texts.toArray(String[]::new));
        for (String text : texts) {
            List<String> words = List.of(text.split(" ", -1));
            for (int i = 0; i < 6; i++) {
                int from = random.nextInt(words.size());
                String stretch = String.join(" ", words.subList(from, from + 1 + random.nextInt(words.size() - from)));
                if (!Shelf.terms(analyzer, stretch).isEmpty()) {
                    Query allWords = analyzer.queryBuilder()
                            .field(Shelf.FIELD)
                            .operator(Occur.MUST)
                            .build(stretch);
                    assertTrue(withEvidence.hits(allWords).contains(text), stretch);
                    for (Shelf shelf : List.of(withEvidence, plain)) {
                        assertTrue(shelf.findPhrase(stretch).contains(text), stretch);
                        assertTrue(shelf.findAllMorphemes(stretch).contains(text), stretch);
                    }
                }
            }
        }
    }
}
