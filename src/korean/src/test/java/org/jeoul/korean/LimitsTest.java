package org.jeoul.korean;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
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
            assertTrue(length - lastEnd <= Word.MAX_LENGTH);
            assertEquals(length, offsets.endOffset());
        }
    }

    @Test
    void aLongWordIsCutBetweenMorphemes() throws IOException {
        List<String> terms = Shelf.terms(Shelf.DEFAULT, "컴퓨터바이러스".repeat(200));
        assertEquals("컴퓨터 바이러스 ".repeat(200).strip(), String.join(" ", terms));
    }

    @Test
    void theCacheKeepsItsBudgetAndItsWords() {
        WordCache cache = new WordCache(20_000);
        long mostBytes = 0;
        for (int i = 0; i < 10_000; i++) {
            char[] text = ("말".repeat(i % 200) + i).toCharArray();
            Word word = new Word(1, new String(text), List.of(), 0);
            cache.put(1, text, 0, text.length, word);
            Word found = cache.get(1, text, 0, text.length);
            assertTrue(found == null || found.is(1, text, 0, text.length));
            assertSame(null, cache.get(2, text, 0, text.length));
            mostBytes = Math.max(mostBytes, cache.bytes());
        }
        assertTrue(mostBytes > 15_000 && mostBytes <= 20_000, mostBytes + " bytes");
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
