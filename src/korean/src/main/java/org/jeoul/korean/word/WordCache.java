package org.jeoul.korean.word;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Remembers analysed words, without locks and within a budget of bytes. A word has two slots: it enters the second,
 * and moves to the first when it is used again, so words seen once do not push out the frequent ones.
 */
final class WordCache {
    private static final long MAX_BYTES = 192L << 20;
    private static final int TYPICAL_WORD_BYTES = 96;

    /** One cache serves all analyzers, so the bound holds however many there are. */
    static final WordCache SHARED =
            new WordCache(Math.min(MAX_BYTES, Runtime.getRuntime().maxMemory() / 10));

    private final AtomicReferenceArray<@Nullable Word> slots;
    /** A byte of each word's hash, or 0 for an empty slot, so that a miss reads no word. A race only causes a miss. */
    private final byte[] marks;

    private final AtomicLong bytes = new AtomicLong();
    private final long budget;

    WordCache(long budget) {
        this.budget = budget;
        this.slots = new AtomicReferenceArray<>(Integer.highestOneBit((int) Math.max(2, budget / TYPICAL_WORD_BYTES)));
        this.marks = new byte[slots.length()];
    }

    @Nullable
    Word get(long rulesId, char[] text, int start, int end) {
        int hash = hash(rulesId, text, start, end);
        int slot = slot(hash);
        Word first = marks[slot] == mark(hash) ? slots.getAcquire(slot) : null;
        if (first != null && first.is(rulesId, text, start, end)) {
            return first;
        }
        Word second = marks[slot + 1] == mark(hash) ? slots.getAcquire(slot + 1) : null;
        if (second == null || !second.is(rulesId, text, start, end)) {
            return null;
        }
        replace(slot + 1, slots.getAcquire(slot), marks[slot]);
        replace(slot, second, mark(hash));
        return second;
    }

    void put(long rulesId, char[] text, int start, int end, Word word) {
        int hash = hash(rulesId, text, start, end);
        replace(marks[slot(hash)] == 0 ? slot(hash) : slot(hash) + 1, word, mark(hash));
    }

    /** Over budget, the slot is only emptied, which makes room for the next word. */
    private void replace(int slot, @Nullable Word word, byte mark) {
        Word admitted = bytes.get() + size(word) <= budget ? word : null;
        marks[slot] = admitted == null ? 0 : mark;
        bytes.addAndGet(size(admitted) - size(slots.getAndSet(slot, admitted)));
    }

    long bytes() {
        return bytes.get();
    }

    private static long size(@Nullable Word word) {
        return word == null ? 0 : word.bytes();
    }

    private static int hash(long rulesId, char[] text, int start, int end) {
        long hash = rulesId;
        for (int i = start; i < end; i++) {
            hash = (hash + text[i]) * 0x9E3779B97F4A7C15L;
        }
        return (int) (hash >>> 32);
    }

    private int slot(int hash) {
        return (hash >>> 8) & (slots.length() - 2);
    }

    private static byte mark(int hash) {
        return (byte) (hash | 1);
    }
}
