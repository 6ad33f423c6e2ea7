package org.jeoul.korean.dictionary;

import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.util.ArrayUtil;

/** A run of syllables, the dictionary's words that were found in it, and what their places in it cost. */
final class Run {
    // On the scale of Nori's costs, where a common word costs about 2,500.
    private static final int MISPLACED_COST = 3000;
    private static final int MISSING_SPACE_COST = 700;
    private static final int NEGATION_COST = -1500;

    char[] text = {};
    int start;
    int end;
    /** The right context of what precedes the run. */
    int context;

    private final List<Entries> entries = new ArrayList<>();
    private int[] spans = new int[64];

    void reset(char[] text, int start, int end, int context) {
        this.text = text;
        this.start = start;
        this.end = end;
        this.context = context;
        entries.clear();
    }

    /** Words come in the order of their starts. Returns the word's number. */
    int add(int wordStart, int wordEnd, Entries readings) {
        int word = entries.size();
        entries.add(readings);
        if (2 * word + 2 > spans.length) {
            spans = ArrayUtil.grow(spans, 2 * word + 2);
        }
        spans[2 * word] = wordStart;
        spans[2 * word + 1] = wordEnd;
        return word;
    }

    int wordCount() {
        return entries.size();
    }

    int start(int word) {
        return spans[2 * word];
    }

    int end(int word) {
        return spans[2 * word + 1];
    }

    Entries entries(int word) {
        return entries.get(word);
    }

    boolean startsWord(int position) {
        return position == start && context == NoriModel.AFTER_SPACE;
    }

    /** Names of two syllables do not count, since nearly any two are one. */
    boolean hasPlainNoun(int from, int to) {
        for (int word = 0; word < wordCount() && start(word) <= from; word++) {
            if (start(word) == from && end(word) == to) {
                Entries found = entries(word);
                for (int i = 0; i < found.size(); i++) {
                    if ((found.tag(i) == Tag.NNG || (found.tag(i) == Tag.NNP && to - from > 2)) && found.isPlain(i)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Nori's model knows nothing of spaces, so these costs say where in a word each kind of morpheme is at home. */
    int penalty(Tag tag, int from, int to) {
        if ((tag == Tag.IC && (from > start || to < end)) || (tag == Tag.XPN && to == end)) {
            return MISPLACED_COST;
        }
        if (from == start && tag == Tag.XPN && Inflection.isNegativePrefix(text[from])) {
            return NEGATION_COST;
        }
        if (from == start) {
            return startsWord(from) && (tag.isGrammar() || tag == Tag.XSN) ? MISPLACED_COST : 0;
        }
        if (tag.isGrammar()) {
            boolean disagrees = tag.isParticle() && to == from + 1 && !Inflection.agree(text[from - 1], text[from]);
            return disagrees ? MISPLACED_COST : 0;
        }
        return MISSING_SPACE_COST;
    }
}
