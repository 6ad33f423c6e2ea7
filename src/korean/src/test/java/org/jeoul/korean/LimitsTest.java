package org.jeoul.korean;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.jeoul.korean.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
    /** The work for a token is bounded if the text that is held for it is. */
    @ParameterizedTest
    @CsvSource({"a, 10000000", "개인정보보호법을지킨다, 100000", "가, 20000", "1-, 50000"})
    void textWithoutSpacesStreams(String piece, int length) throws IOException {
        int[] read = {0};
        Reader text = new Reader() {
            @Override
            public int read(char[] buffer, int offset, int wanted) {
                int count = Math.min(wanted, length - read[0]);
                for (int i = 0; i < count; i++) {
                    buffer[offset + i] = piece.charAt(read[0]++ % piece.length());
                }
                return count == 0 ? -1 : count;
            }

            @Override
            public void close() {}
        };
        try (TokenStream tokens = Shelf.DEFAULT.tokenStream("f", text)) {
            OffsetAttribute offsets = tokens.addAttribute(OffsetAttribute.class);
            tokens.reset();
            int lastEnd = 0;
            while (tokens.incrementToken()) {
                lastEnd = offsets.endOffset();
                assertTrue(read[0] - lastEnd < 4096);
            }
            tokens.end();
            assertTrue(length - lastEnd <= Rules.MAX_WORD_LENGTH);
            assertEquals(length, offsets.endOffset());
        }
    }

    @Test
    void aLongWordIsCutBetweenMorphemes() throws IOException {
        List<String> terms = Shelf.terms(Shelf.DEFAULT, "컴퓨터바이러스".repeat(200));
        assertEquals("컴퓨터 바이러스 ".repeat(200).strip(), String.join(" ", terms));
    }

    /** Two syllables have few hash codes, and a rule has as many pairs as its members squared. Neither may cost more. */
    @Test
    void largeListsAreReadWhole() throws IOException {
        String nouns = IntStream.range(0, 300_000)
                .mapToObj(i -> Character.toString('가' + i / 1000) + Character.toString('쀍' + i % 1000))
                .collect(Collectors.joining("\n"));
        String rule = IntStream.range(0, 20_000).mapToObj(Integer::toString).collect(Collectors.joining(","));
        try (KoreanSearchAnalyzer analyzer = KoreanSearchAnalyzer.builder()
                .userDictionary(nouns + "\n가곡역 가 곡역", "nouns")
                .synonyms(rule + " => 숫자\n" + rule.replace(",", "0000,"), "synonyms")
                .build()) {
            assertEquals(List.of("가", "곡역"), Shelf.terms(analyzer, "가곡역"));
            assertTrue(analyzer.queryTerms("f", "19998").toString().contains("숫자"));
        }
    }

    @Test
    void cachedWordsAndThreadsChangeNoToken() {
        KoreanSearchAnalyzer shared =
                KoreanSearchAnalyzer.builder().stopWords("", "w").build();
        IntStream.range(0, 400).parallel().forEach(i -> {
            String text = RandomKorean.text(new Random(i % 200), 20);
            // An analyzer with a list of its own has no word cached.
            try (KoreanSearchAnalyzer cold =
                    KoreanSearchAnalyzer.builder().stopWords("", "w").build()) {
                assertEquals(Shelf.terms(cold, text), Shelf.terms(shared, text));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @Test
    void aLongTextIsAPlainQueryWithinTheClauseLimit() throws IOException {
        String text = RandomKorean.text(new Random(1), 5000);
        assertTrue(Shelf.DEFAULT.queryTerms("f", text).size() > 2000);
        new Shelf("휴대폰", text).assertFirst(text, text);
    }
}
