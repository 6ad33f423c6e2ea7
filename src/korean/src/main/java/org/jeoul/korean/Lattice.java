package org.jeoul.korean;

import static org.jeoul.korean.NoriEntries.DICTIONARY;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.apache.lucene.analysis.ko.dict.TokenInfoFST;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.IntsRef;
import org.apache.lucene.util.fst.FST;

/** Finds the cheapest split of a run of syllables under Nori's model. Not thread-safe. */
final class Lattice {
    private static final int NONE = -1;
    private static final int UNREACHED = Integer.MAX_VALUE / 2;
    private static final int UNKNOWN_ENTRY = -1;
    private static final int USER_ENTRY = -2;

    /** A path this much dearer than the best to the same place is given up. */
    private static final int BEAM = 5000;
    /** An entry is passed over if it could not catch up even with a connection this much below zero. */
    private static final int GREATEST_GAIN = 7000;

    // Costs of our own, on the scale of Nori's, where a common word costs about 2,500.
    private static final int MISPLACED_COST = 3000;
    private static final int MISSING_SPACE_COST = 700;
    private static final int NEGATION_COST = -1500;
    private static final int NAME_COST = 8000;
    private static final int NAME_SYLLABLE_COST = 1500;
    private static final int UNKNOWN_COST = 6000;
    private static final int UNKNOWN_SYLLABLE_COST = 3000;
    private static final int LONGEST_UNKNOWN = 6;
    /** Enough to beat the dictionary's splits of a user's word, too little to cut into a longer word. */
    private static final int USER_SYLLABLE_COST = -500;

    // A node is the cheapest path that ends at one place with one right context.
    private static final int COST = 0;
    private static final int RIGHT_ID = 1;
    private static final int ENTRY = 2;
    private static final int START = 3;
    private static final int PREVIOUS = 4;
    private static final int SIBLING = 5;
    private static final int NODE_SIZE = 6;

    private final TokenInfoFST fst = DICTIONARY.getFST();
    private final FST.BytesReader fstReader = fst.getBytesReader();
    private final FST.Arc<Long> arc = new FST.Arc<>();
    private final IntsRef entries = new IntsRef();

    private int[] nodes = new int[64 * NODE_SIZE];
    private int size;
    private int[] firstEndingAt = new int[32];
    private int[] cheapestAt = new int[32];
    private int[] live = new int[32];
    private int liveCount;

    private UserDictionary userDictionary = UserDictionary.EMPTY;
    private boolean hasUserEntry;
    private char[] text = {};
    private int runStart;
    private int runEnd;
    private boolean startsWord;
    private boolean isOneWord;
    private int best;

    /** Finds the paths through {@code text[start, end)}, which follows something with the given right context. */
    void build(char[] text, int start, int end, int context, UserDictionary userDictionary) throws IOException {
        this.userDictionary = userDictionary;
        hasUserEntry = false;
        this.text = text;
        runStart = start;
        runEnd = end;
        startsWord = context == NoriModel.AFTER_SPACE;
        firstEndingAt = ArrayUtil.grow(firstEndingAt, end + 1);
        Arrays.fill(firstEndingAt, start, end + 1, NONE);
        cheapestAt = ArrayUtil.grow(cheapestAt, end + 1);
        Arrays.fill(cheapestAt, start, end + 1, UNREACHED);
        size = 0;
        isOneWord = false;
        keep(start, 0, context, UNKNOWN_ENTRY, start, NONE);
        for (int position = start; position < end; position++) {
            if (gatherLive(position)) {
                extend(position);
            }
        }
        best = firstEndingAt[end];
        for (int node = best; node != NONE; node = nodes[node + SIBLING]) {
            nodes[node + COST] += NoriModel.ending(nodes[node + RIGHT_ID]);
            best = nodes[node + COST] < nodes[best + COST] ? node : best;
        }
    }

    List<Morpheme> cheapest() {
        return path(best);
    }

    /** The cheapest wanted path that costs at most {@code margin} more than the cheapest of all, or an empty list. */
    List<Morpheme> cheapest(int margin, Predicate<List<Morpheme>> wanted) {
        List<Morpheme> found = List.of();
        int limit = nodes[best + COST] + margin;
        for (int node = firstEndingAt[runEnd]; node != NONE; node = nodes[node + SIBLING]) {
            if (node != best && nodes[node + COST] <= limit) {
                List<Morpheme> path = path(node);
                if (wanted.test(path)) {
                    found = path;
                    limit = nodes[node + COST];
                }
            }
        }
        return found;
    }

    /** Whether the dictionary has all the run as one word. */
    boolean isOneWord() {
        return isOneWord;
    }

    boolean hasUserEntry() {
        return hasUserEntry;
    }

    int length() {
        return runEnd - runStart;
    }

    String written(Morpheme morpheme) {
        return new String(text, morpheme.start(), morpheme.end() - morpheme.start());
    }

    private boolean gatherLive(int position) {
        int cheapest = cheapestAt[position];
        liveCount = 0;
        for (int node = firstEndingAt[position]; node != NONE; node = nodes[node + SIBLING]) {
            if (nodes[node + COST] - cheapest <= BEAM) {
                live = ArrayUtil.grow(live, liveCount + 1);
                live[liveCount++] = node;
            }
        }
        return liveCount > 0;
    }

    private void extend(int start) throws IOException {
        for (int end = start + 1; end <= Math.min(runEnd, start + userDictionary.longest()); end++) {
            if (userDictionary.contains(text, start, end)) {
                hasUserEntry = true;
                addNoun(start, end, USER_SYLLABLE_COST * (end - start), USER_ENTRY);
            }
        }
        boolean known = false;
        fst.getFirstArc(arc);
        int output = 0;
        for (int end = start + 1; end <= runEnd; end++) {
            if (fst.findTargetArc(text[end - 1], arc, arc, end == start + 1, fstReader) == null) {
                break;
            }
            output += arc.output().intValue();
            if (arc.isFinal()) {
                known = true;
                isOneWord |= start == runStart && end == runEnd;
                if (!userDictionary.contains(text, start, end)) {
                    addEntries(output + arc.nextFinalOutput().intValue(), start, end);
                }
            }
        }
        // A name that the dictionary lacks beats a string of odd syllables.
        for (int end = start + 3; startsWord && start == runStart && end <= Math.min(runEnd, start + 4); end++) {
            addNoun(start, end, NAME_COST + NAME_SYLLABLE_COST * (end - start), UNKNOWN_ENTRY);
        }
        for (int end = start + 1; !known && end <= Math.min(runEnd, start + LONGEST_UNKNOWN); end++) {
            addNoun(start, end, UNKNOWN_COST + UNKNOWN_SYLLABLE_COST * (end - start), UNKNOWN_ENTRY);
        }
    }

    private void addEntries(int surface, int start, int end) {
        DICTIONARY.lookupWordIds(surface, entries);
        for (int i = entries.offset; i < entries.offset + entries.length; i++) {
            int entry = entries.ints[i];
            int cost = DICTIONARY.getWordCost(entry);
            if (cheapestAt[start] + cost - GREATEST_GAIN <= cheapestAt[end]) {
                cost += penalty(NoriEntries.tag(entry), start, end);
                add(start, end, DICTIONARY.getLeftId(entry), DICTIONARY.getRightId(entry), cost, entry);
            }
        }
    }

    /** Nori's model knows nothing of spaces, so these costs say where in a word each kind of morpheme is at home. */
    private int penalty(Tag tag, int start, int end) {
        if ((tag == Tag.IC && (start > runStart || end < runEnd)) || (tag == Tag.XPN && end == runEnd)) {
            return MISPLACED_COST;
        }
        if (start == runStart && tag == Tag.XPN && Repairs.isNegativePrefix(text[start])) {
            return NEGATION_COST;
        }
        if (start == runStart) {
            return startsWord && (tag.isGrammar() || tag == Tag.XSN) ? MISPLACED_COST : 0;
        }
        return tag.isGrammar() ? 0 : MISSING_SPACE_COST;
    }

    private void addNoun(int start, int end, int cost, int entry) {
        add(start, end, NoriModel.NOUN_LEFT, NoriModel.afterNoun(text[end - 1]), cost, entry);
    }

    private void add(int start, int end, int leftId, int rightId, int wordCost, int entry) {
        int previous = NONE;
        int bestCost = Integer.MAX_VALUE;
        for (int i = 0; i < liveCount; i++) {
            int node = live[i];
            int cost = nodes[node + COST] + NoriModel.connection(nodes[node + RIGHT_ID], leftId);
            if (cost < bestCost) {
                bestCost = cost;
                previous = node;
            }
        }
        keep(end, bestCost + wordCost, rightId, entry, start, previous);
    }

    private void keep(int end, int cost, int rightId, int entry, int start, int previous) {
        cheapestAt[end] = Math.min(cheapestAt[end], cost);
        int node = firstEndingAt[end];
        while (node != NONE && nodes[node + RIGHT_ID] != rightId) {
            node = nodes[node + SIBLING];
        }
        if (node == NONE) {
            node = size;
            size += NODE_SIZE;
            nodes = ArrayUtil.grow(nodes, size);
            nodes[node + RIGHT_ID] = rightId;
            nodes[node + SIBLING] = firstEndingAt[end];
            firstEndingAt[end] = node;
        } else if (nodes[node + COST] <= cost) {
            return;
        }
        nodes[node + COST] = cost;
        nodes[node + ENTRY] = entry;
        nodes[node + START] = start;
        nodes[node + PREVIOUS] = previous;
    }

    private List<Morpheme> path(int last) {
        List<Morpheme> morphemes = new ArrayList<>();
        int length = 0;
        for (int node = last; nodes[node + PREVIOUS] != NONE; node = nodes[node + PREVIOUS]) {
            live = ArrayUtil.grow(live, length + 1);
            live[length++] = node;
        }
        for (int i = length - 1; i >= 0; i--) {
            int start = nodes[live[i] + START];
            int end = i == 0 ? runEnd : nodes[live[i - 1] + START];
            int entry = nodes[live[i] + ENTRY];
            switch (entry) {
                case UNKNOWN_ENTRY ->
                    morphemes.add(new Morpheme(new String(text, start, end - start), Tag.UNKNOWN, start, end));
                case USER_ENTRY -> userDictionary.expand(text, start, end, morphemes);
                default -> NoriEntries.expand(entry, text, start, end, morphemes);
            }
        }
        return morphemes;
    }
}
