package org.jeoul.korean.word;

import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class WordCacheTest {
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
}
