package org.jeoul.korean.bulk;

import java.util.Arrays;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.BytesRefBuilder;

/**
 * Numbers terms in the order of their arrival. A term of up to four characters, as most are, is found in one read of
 * memory, where Lucene's {@code BytesRefHash} takes three.
 */
final class TermIds {
    private static final int INLINE_CHARS = 4;

    /** Two longs a slot: the first characters; then the hash and the id plus one. */
    private long[] table = new long[2 * 1024];

    private char[] chars = new char[1024];
    private int[] starts = new int[1024];
    private int size;

    int size() {
        return size;
    }

    long bytes() {
        return 8L * table.length + 2L * chars.length + 4L * starts.length;
    }

    /** The lowest bit tells long terms from short ones. */
    static int hash(char[] text, int start, int end) {
        long hash = 0;
        for (int i = start; i < end; i++) {
            hash = (hash + text[i]) * 0x9E3779B97F4A7C15L;
        }
        return ((int) (hash >>> 32) & ~1) | (end - start > INLINE_CHARS ? 1 : 0);
    }

    /** Reads a term's slot. Done for many terms in a row, the reads overlap, and {@link #id} finds them cached. */
    long touch(int hash) {
        return table[slot(hash)];
    }

    int id(char[] text, int start, int end, int hash) {
        long first = 0;
        for (int i = start; i < Math.min(end, start + INLINE_CHARS); i++) {
            first = first << 16 | text[i];
        }
        int slot = slot(hash);
        for (; table[slot + 1] != 0; slot = next(slot)) {
            int id = (int) table[slot + 1] - 1;
            if (table[slot] == first
                    && (int) (table[slot + 1] >>> 32) == hash
                    && (end - start <= INLINE_CHARS
                            || Arrays.equals(chars, starts[id], starts[id + 1], text, start, end))) {
                return id;
            }
        }
        starts = ArrayUtil.grow(starts, size + 2);
        starts[size + 1] = starts[size] + end - start;
        chars = ArrayUtil.grow(chars, starts[size + 1]);
        System.arraycopy(text, start, chars, starts[size], end - start);
        table[slot] = first;
        table[slot + 1] = (long) hash << 32 | ++size;
        if (3L * size > table.length) {
            grow();
        }
        return size - 1;
    }

    private int slot(int hash) {
        return hash & (table.length - 2);
    }

    private int next(int slot) {
        return (slot + 2) & (table.length - 1);
    }

    private void grow() {
        long[] old = table;
        table = new long[2 * old.length];
        for (int from = 0; from < old.length; from += 2) {
            if (old[from + 1] != 0) {
                int slot = slot((int) (old[from + 1] >>> 32));
                while (table[slot + 1] != 0) {
                    slot = next(slot);
                }
                table[slot] = old[from];
                table[slot + 1] = old[from + 1];
            }
        }
    }

    void copyTerm(int id, BytesRefBuilder term) {
        term.copyChars(chars, starts[id], starts[id + 1] - starts[id]);
    }

    /** The ids in the order of their terms' UTF-8 bytes. */
    int[] sorted() {
        long[] keys = new long[size];
        Arrays.setAll(keys, id -> id);
        sort(keys, 0, size, 0);
        return Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
    }

    /** Sorts by the two characters at {@code depth}, which go above each id, and then sorts the ties. */
    private void sort(long[] keys, int from, int to, int depth) {
        for (int i = from; i < to; i++) {
            int id = (int) keys[i];
            keys[i] = (rank(id, depth) << 48 | rank(id, depth + 1) << 32 | id) ^ Long.MIN_VALUE;
        }
        Arrays.sort(keys, from, to);
        for (int start = from, end; start < to; start = end) {
            end = start + 1;
            while (end < to && keys[end] >>> 32 == keys[start] >>> 32) {
                end++;
            }
            if (end - start > 1) {
                sort(keys, start, end, depth + 2);
            }
        }
    }

    /** Zero past the end, as no term holds U+0000. In UTF-8, surrogates come after all other characters. */
    private long rank(int id, int index) {
        char c = starts[id] + index < starts[id + 1] ? chars[starts[id] + index] : 0;
        return c < Character.MIN_SURROGATE ? c : Character.isSurrogate(c) ? c + 0x2000 : c - 0x800;
    }
}
