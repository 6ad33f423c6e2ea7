package org.jeoul.experiments.corpus;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** Packs the sentences of a text into overlapping passages. */
final class Sentences {
    /** A line break before a letter only wraps a paragraph; one before a bullet, a number or a blank line ends a sentence. */
    private static final Pattern WRAP = Pattern.compile("(?<!\n)\n(?= *+\\p{L})");

    /** The characters from {@code start} up to {@code end}, with no white space at either side. */
    record Span(int start, int end) {}

    private final String text;
    private final BitSet sentenceStarts = new BitSet();
    private final BitSet wordStarts = new BitSet();

    private Sentences(String text) {
        this.text = text;
        BreakIterator sentences = BreakIterator.getSentenceInstance(ULocale.ROOT);
        sentences.setText(WRAP.matcher(text).replaceAll(" "));
        for (int at = 0; at < text.length(); at++) {
            if (!isSpace(at) && (at == 0 || isSpace(at - 1))) {
                wordStarts.set(at);
            }
        }
        int start = -1;
        for (int at = sentences.first(); at != BreakIterator.DONE; at = sentences.next()) {
            start = skipSpace(Math.max(at, start));
            sentenceStarts.set(start);
        }
    }

    /** Every character but white space is in at least one passage. */
    static List<Span> pack(String text, PassageSize size) {
        Sentences sentences = new Sentences(text);
        List<Span> passages = new ArrayList<>();
        // Each passage begins with what it repeats, and must hold new text from `fresh` on.
        for (int fresh = sentences.skipSpace(0), start = fresh; fresh < text.length(); ) {
            if (sentences.sentenceStarts.get(fresh)
                    && sentences.lastIn(sentences.sentenceStarts, fresh, start + size.length()) < 0) {
                start = fresh; // a whole sentence is worth more than the overlap
            }
            int next = sentences.cut(fresh, start + size.length());
            if (next <= fresh) {
                start = fresh;
                next = sentences.cut(fresh, start + size.length());
            }
            int end = sentences.trim(next);
            passages.add(new Span(start, end));
            BitSet starts = sentences.sentenceStarts.get(next) ? sentences.sentenceStarts : sentences.wordStarts;
            int from = Math.max(start + 1, end - size.overlap());
            int repeated = starts.get(from, Math.max(from, end)).nextSetBit(0);
            start = repeated < 0 ? next : from + repeated;
            fresh = next;
        }
        return passages;
    }

    /** Where the text resumes after a passage that may reach {@code limit}: at a sentence, a word or else anywhere. */
    private int cut(int after, int limit) {
        int cut = lastIn(sentenceStarts, after, limit);
        cut = cut >= 0 ? cut : lastIn(wordStarts, after, limit);
        return cut >= 0 ? cut : limit - (Character.isLowSurrogate(text.charAt(limit)) ? 1 : 0);
    }

    /** The last of these starts beyond {@code after} such that the text before it ends by {@code limit}, or -1. */
    private int lastIn(BitSet starts, int after, int limit) {
        int to = skipSpace(Math.min(limit, text.length()));
        int last = to <= after ? -1 : starts.get(after + 1, to + 1).length() - 1;
        return last < 0 ? -1 : after + 1 + last;
    }

    private int skipSpace(int from) {
        int at = from;
        while (at < text.length() && isSpace(at)) {
            at++;
        }
        return at;
    }

    private int trim(int end) {
        int at = end;
        while (isSpace(at - 1)) {
            at--;
        }
        return at;
    }

    private boolean isSpace(int at) {
        return Character.isWhitespace(text.charAt(at));
    }
}
