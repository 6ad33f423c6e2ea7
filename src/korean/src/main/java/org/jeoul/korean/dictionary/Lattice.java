package org.jeoul.korean.dictionary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.apache.lucene.util.ArrayUtil;
import org.jeoul.korean.text.Chars;
import org.jspecify.annotations.Nullable;

/** Finds the cheapest split of a run of syllables under Nori's model, by Viterbi's algorithm. Not thread-safe. */
public final class Lattice {
    private static final int NONE = -1;
    private static final int UNREACHED = Integer.MAX_VALUE / 2;

    /** A path this much dearer than the best to the same place is given up. */
    private static final int BEAM = 5000;
    /** An entry is passed over if it could not catch up even with a connection this much below zero. */
    private static final int GREATEST_GAIN = 7000;

    // Costs of our own, on the scale of Nori's, where a common word costs about 2,500.
    private static final int AFTER_GRAMMAR_COST = 1500;
    private static final int SAI_SIOT_COST = 4500;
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
    private static final int ENDS_IN_GRAMMAR = 2;
    /** The last step of the path: a word of {@link #words} and one of its entries, or else a kind of noun. */
    private static final int WORD = 3;

    private static final int ENTRY = 4;
    private static final int START = 5;
    private static final int PREVIOUS = 6;
    private static final int SIBLING = 7;
    private static final int NODE_SIZE = 8;

    private static final int UNKNOWN_NOUN = -1;
    private static final int USER_NOUN = -2;

    private final Run words = new Run();

    private int[] nodes = new int[64 * NODE_SIZE];
    private int size;
    private int[] firstEndingAt = new int[32];
    private int[] cheapestAt = new int[32];
    /** The nodes that the next step may follow. */
    private int[] live = new int[32];

    private int liveCount;

    private ExtraNouns extraNouns = ExtraNouns.NONE;
    private boolean hasUserEntry;
    private char[] text = {};
    private int runStart;
    private int runEnd;
    private boolean isOneWord;
    private int best;

    /** Finds the paths through {@code text[start, end)}, which follows something with the given right context. */
    public void build(char[] text, int start, int end, int context, ExtraNouns extraNouns) {
        this.extraNouns = extraNouns;
        hasUserEntry = false;
        this.text = text;
        runStart = start;
        runEnd = end;
        firstEndingAt = ArrayUtil.grow(firstEndingAt, end + 1);
        Arrays.fill(firstEndingAt, start, end + 1, NONE);
        cheapestAt = ArrayUtil.grow(cheapestAt, end + 1);
        Arrays.fill(cheapestAt, start, end + 1, UNREACHED);
        size = 0;
        isOneWord = false;
        words.reset(text, start, end, context);
        int origin = nodeFor(start, 0, context);
        nodes[origin + ENDS_IN_GRAMMAR] = 0;
        nodes[origin + PREVIOUS] = NONE;
        for (int position = start; position < end; position++) {
            if (gatherLive(position)) {
                addKnownOrElseUnknown(position);
            }
        }
        best = firstEndingAt[end];
        for (int node = best; node != NONE; node = nodes[node + SIBLING]) {
            nodes[node + COST] += NoriModel.ending(nodes[node + RIGHT_ID]);
            best = nodes[node + COST] < nodes[best + COST] ? node : best;
        }
    }

    public List<Morpheme> cheapest() {
        return path(best);
    }

    /** The cost of the cheapest path. */
    public int cost() {
        return nodes[best + COST];
    }

    /** The cheapest wanted path that costs at most {@code margin} more than the cheapest of all, or an empty list. */
    public List<Morpheme> cheapest(int margin, Predicate<List<Morpheme>> wanted) {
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

    /**
     * The cheapest reading as nouns alone, the last of them of several syllables, if it costs at most {@code margin}
     * more than the cheapest of all.
     */
    public @Nullable NounReading asNouns(int margin) {
        return NounChain.cheapest(words, nodes[best + COST], margin);
    }

    /** Whether the dictionary has these characters of the run as a noun without parts. */
    public boolean hasPlainNoun(int start, int end) {
        return words.hasPlainNoun(start, end);
    }

    /** Whether the dictionary has all the run as one word. */
    public boolean isOneWord() {
        return isOneWord;
    }

    public boolean hasUserEntry() {
        return hasUserEntry;
    }

    public int length() {
        return runEnd - runStart;
    }

    public String written(Morpheme morpheme) {
        return new String(text, morpheme.start(), morpheme.length());
    }

    private boolean gatherLive(int position) {
        liveCount = 0;
        for (int node = firstEndingAt[position]; node != NONE; node = nodes[node + SIBLING]) {
            if (nodes[node + COST] - cheapestAt[position] <= BEAM) {
                live = ArrayUtil.grow(live, liveCount + 1);
                live[liveCount++] = node;
            }
        }
        return liveCount > 0;
    }

    private void addKnownOrElseUnknown(int start) {
        for (int end = start + 1; end <= Math.min(runEnd, start + extraNouns.longest()); end++) {
            if (extraNouns.contains(text, start, end)) {
                hasUserEntry = true;
                addNoun(start, end, USER_SYLLABLE_COST * (end - start), USER_NOUN);
            }
        }
        boolean known = false;
        for (int end = start + 1; end <= runEnd; end++) {
            if (end > start + 1 && end < runEnd && Chars.endsIn(text[end - 1], 'ㅅ')) {
                addBeforeSaiSiot(start, end);
            }
            Entries entries = Dictionary.find(text, start, end);
            if (entries != null && entries.size() > 0) {
                known = true;
                isOneWord |= start == runStart && end == runEnd;
                if (!extraNouns.contains(text, start, end)) {
                    addWord(start, end, entries);
                }
            }
            if (entries == null || !entries.goesOn) {
                break;
            }
        }
        // A name that the dictionary lacks beats a string of odd syllables.
        for (int end = start + 3; words.startsWord(start) && end <= Math.min(runEnd, start + 4); end++) {
            addNoun(start, end, NAME_COST + NAME_SYLLABLE_COST * (end - start), UNKNOWN_NOUN);
        }
        for (int end = start + 1; !known && end <= Math.min(runEnd, start + LONGEST_UNKNOWN); end++) {
            addNoun(start, end, UNKNOWN_COST + UNKNOWN_SYLLABLE_COST * (end - start), UNKNOWN_NOUN);
        }
    }

    /** The 배추 of 배춧값, a compound that the dictionary lacks. */
    private void addBeforeSaiSiot(int start, int end) {
        String plain = new String(text, start, end - 1 - start) + Chars.withoutFinal(text[end - 1]);
        if (Dictionary.tags(plain).contains(Tag.NNG)) {
            addNoun(start, end, SAI_SIOT_COST, UNKNOWN_NOUN);
        }
    }

    private void addWord(int start, int end, Entries entries) {
        int word = words.add(start, end, entries);
        int floor = cheapestAt[start] - GREATEST_GAIN;
        for (int i = 0; i < entries.size() && floor + entries.cost(i) <= cheapestAt[end]; i++) {
            Tag tag = entries.tag(i);
            int cost = entries.cost(i) + words.penalty(tag, start, end);
            if (floor + cost <= cheapestAt[end]) {
                // 할수 and 해보다 often lack their space. A noun after a particle or an ending is suspect.
                int afterGrammar = tag.isGrammar() || tag.isPredicate() || tag == Tag.NNB ? 0 : AFTER_GRAMMAR_COST;
                int node = add(start, end, entries.leftId(i), entries.rightId(i), cost, afterGrammar);
                if (node != NONE) {
                    nodes[node + ENDS_IN_GRAMMAR] = entries.endsInGrammar(i) ? 1 : 0;
                    nodes[node + WORD] = word;
                    nodes[node + ENTRY] = i;
                }
            }
        }
    }

    private void addNoun(int start, int end, int cost, int kind) {
        int node = add(start, end, NoriModel.NOUN_LEFT, NoriModel.afterNoun(text[end - 1]), cost, AFTER_GRAMMAR_COST);
        if (node != NONE) {
            nodes[node + ENDS_IN_GRAMMAR] = 0;
            nodes[node + WORD] = kind;
        }
    }

    /** Extends the live path that suits this step best. Returns the node, or {@code NONE} if the path is not worth keeping. */
    private int add(int start, int end, int leftId, int rightId, int wordCost, int afterGrammar) {
        long cheapest = Long.MAX_VALUE; // the cost above the node, so that the loop needs no branch
        for (int i = 0; i < liveCount; i++) {
            int node = live[i];
            long cost = nodes[node + COST]
                    + NoriModel.connection(nodes[node + RIGHT_ID], leftId)
                    + afterGrammar * (long) nodes[node + ENDS_IN_GRAMMAR];
            cheapest = Math.min(cheapest, (cost << 32) | node);
        }
        int cost = (int) (cheapest >> 32) + wordCost;
        int node = end < runEnd && cost - BEAM > cheapestAt[end] ? NONE : nodeFor(end, cost, rightId);
        if (node != NONE) {
            nodes[node + START] = start;
            nodes[node + PREVIOUS] = (int) cheapest;
        }
        return node;
    }

    /** The node for this place and context, given this cost, unless it has a lower one. */
    private int nodeFor(int end, int cost, int rightId) {
        cheapestAt[end] = Math.min(cheapestAt[end], cost);
        int node = firstEndingAt[end];
        while (node != NONE && nodes[node + RIGHT_ID] != rightId) {
            node = nodes[node + SIBLING];
        }
        if (node == NONE) {
            node = size;
            size += NODE_SIZE;
            if (size > nodes.length) {
                nodes = ArrayUtil.grow(nodes, size);
            }
            nodes[node + RIGHT_ID] = rightId;
            nodes[node + SIBLING] = firstEndingAt[end];
            firstEndingAt[end] = node;
        } else if (nodes[node + COST] <= cost) {
            return NONE;
        }
        nodes[node + COST] = cost;
        return node;
    }

    private List<Morpheme> path(int last) {
        List<Morpheme> morphemes = new ArrayList<>(length() + 2);
        expand(last, runEnd, morphemes);
        return morphemes;
    }

    private void expand(int node, int end, List<Morpheme> morphemes) {
        if (nodes[node + PREVIOUS] == NONE) {
            return;
        }
        int start = nodes[node + START];
        expand(nodes[node + PREVIOUS], start, morphemes);
        switch (nodes[node + WORD]) {
            case UNKNOWN_NOUN ->
                morphemes.add(new Morpheme(new String(text, start, end - start), Tag.UNKNOWN, start, end));
            case USER_NOUN -> extraNouns.expand(text, start, end, morphemes);
            default -> words.entries(nodes[node + WORD]).expand(nodes[node + ENTRY], text, start, end, morphemes);
        }
    }
}
