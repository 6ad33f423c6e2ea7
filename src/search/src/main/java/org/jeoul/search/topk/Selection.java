package org.jeoul.search.topk;

import java.util.Arrays;
import org.apache.lucene.util.ArrayUtil;

/** The 64-document words of a window that a {@link Matcher} is asked about: all, or those that have a candidate. */
final class Selection {
    int window;
    int size;

    /** The words' places in the window, in ascending order. */
    final int[] words = new int[Window.WORDS];

    /** Room for the bits of a whole window, for a matcher to use within one call. */
    final long[] scratch = new long[Window.WORDS];

    boolean isWhole() {
        return size == Window.WORDS;
    }

    /** Returns the first document of the i-th selected word. */
    int firstDoc(int i) {
        return (window << Window.BITS) + words[i] * Long.SIZE;
    }

    /** Selects every word, and sets the bit of every document of the segment. */
    void selectAll(int newWindow, int maxDoc, long[] bits) {
        if (!isWhole()) {
            Arrays.setAll(words, word -> word);
            size = Window.WORDS;
        }
        window = newWindow;
        int documents = Window.documents(window, maxDoc);
        Arrays.fill(bits, -1L);
        if (documents < Window.SIZE) {
            Arrays.fill(bits, documents >>> 6, Window.WORDS, 0);
            bits[documents >>> 6] = (1L << documents) - 1;
        }
    }

    /** Selects the words of some ascending documents, and sets their bits. */
    void select(int newWindow, WindowDocs docs, long[] bits) {
        window = newWindow;
        size = 0;
        for (int i = 0; i < docs.size; i++) {
            int word = (docs.docs[i] & Window.MASK) >>> 6;
            if (size == 0 || words[size - 1] != word) {
                words[size] = word;
                bits[size++] = 0;
            }
            bits[size - 1] |= 1L << docs.docs[i];
        }
    }

    /** Keeps the documents whose bit is set. Unless the whole window is selected, they must be those that were. */
    void filter(WindowDocs docs, long[] bits) {
        int kept = 0;
        for (int i = 0, selected = 0; i < docs.size; i++) {
            int doc = docs.docs[i];
            int word = (doc & Window.MASK) >>> 6;
            selected = isWhole() ? word : words[selected] == word ? selected : selected + 1;
            docs.docs[kept] = doc;
            docs.bounds[kept] = docs.bounds[i];
            kept += (int) (bits[selected] >>> doc) & 1;
        }
        docs.size = kept;
    }

    /** Keeps the bits that a window's bit set, starting at a word of {@code other}, also has. Returns whether any is left. */
    boolean and(long[] bits, long[] other, int firstWord) {
        if (isWhole()) {
            // The JIT vectorizes a loop only if both arrays have the same index.
            System.arraycopy(other, firstWord, scratch, 0, Window.WORDS);
            for (int i = 0; i < Window.WORDS; i++) {
                bits[i] &= scratch[i];
            }
        } else {
            for (int i = 0; i < size; i++) {
                bits[i] &= other[firstWord + words[i]];
            }
        }
        return any(bits);
    }

    /** Whether a bit is set in the selected words. */
    boolean any(long[] bits) {
        for (int i = 0; i < size; i++) {
            if (bits[i] != 0) {
                return true;
            }
        }
        return false;
    }

    /** Copies the selected words to a buffer, which is replaced if it is too short. */
    long[] copy(long[] bits, long[] buffer) {
        long[] copy = ArrayUtil.growNoCopy(buffer, size);
        System.arraycopy(bits, 0, copy, 0, size);
        return copy;
    }
}
