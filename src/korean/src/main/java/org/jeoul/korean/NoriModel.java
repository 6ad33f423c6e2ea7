package org.jeoul.korean;

import static org.jeoul.korean.NoriEntries.DICTIONARY;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.lucene.analysis.ko.dict.CharacterDefinition;
import org.apache.lucene.analysis.ko.dict.ConnectionCosts;
import org.apache.lucene.analysis.ko.dict.TokenInfoFST;
import org.apache.lucene.analysis.ko.dict.UnknownDictionary;
import org.apache.lucene.util.IntsRef;
import org.apache.lucene.util.fst.FST;

/**
 * Nori's costs, and the contexts that stand in for a word's neighbours. Context ids differ between releases of the
 * dictionary, so they are taken from sample entries.
 */
final class NoriModel {
    private static final ConnectionCosts COSTS = ConnectionCosts.getInstance();
    private static final int BOUNDARY = 0;

    private static final int OPEN_NOUN = entry("나무", Tag.NNG);
    private static final int CLOSED_NOUN = entry("연필", Tag.NNG);
    static final int NOUN_LEFT = DICTIONARY.getLeftId(OPEN_NOUN);

    /** Not one of Nori's contexts: it stands for whatever usually precedes a word. */
    static final int AFTER_SPACE = -1;

    static final int AFTER_NUMBER = unknownRightId(CharacterDefinition.NUMERIC);
    static final int AFTER_FOREIGN = unknownRightId(CharacterDefinition.ALPHA);

    /** A context beside a word. The handicaps make words read alone agree best with Nori on running text. */
    private record Neighbour(int id, int handicap) {}

    private static final Neighbour[] PRECEDING = {
        new Neighbour(BOUNDARY, 0),
        new Neighbour(DICTIONARY.getRightId(CLOSED_NOUN), 1000),
        new Neighbour(DICTIONARY.getRightId(entry("는", Tag.ETM)), 500)
    };
    private static final Neighbour[] FOLLOWING = {
        new Neighbour(BOUNDARY, 1500),
        new Neighbour(NOUN_LEFT, 0),
        new Neighbour(DICTIONARY.getLeftId(entry("먹", Tag.VV)), 0),
        new Neighbour(DICTIONARY.getLeftId(entry("것", Tag.NNB)), 3000),
        new Neighbour(DICTIONARY.getLeftId(entry(".", Tag.SF)), 1000)
    };

    // Costs beside a space, by context id, worked out on first use. Racing threads write the same value.
    private static final int ID_LIMIT = 1 << 14;
    private static final int[] STARTING = new int[ID_LIMIT];
    private static final int[] ENDING = new int[ID_LIMIT];

    private NoriModel() {}

    static int connection(int rightId, int leftId) {
        return rightId == AFTER_SPACE ? starting(leftId) : COSTS.get(rightId, leftId);
    }

    private static int starting(int leftId) {
        int cost = STARTING[leftId];
        if (cost == 0) {
            cost = Integer.MAX_VALUE;
            for (Neighbour neighbour : PRECEDING) {
                cost = Math.min(cost, COSTS.get(neighbour.id, leftId) + neighbour.handicap);
            }
            STARTING[leftId] = cost;
        }
        return cost;
    }

    /** The cost of ending a word with this right context. */
    static int ending(int rightId) {
        int cost = ENDING[rightId];
        if (cost == 0) {
            cost = Integer.MAX_VALUE;
            for (Neighbour neighbour : FOLLOWING) {
                cost = Math.min(cost, COSTS.get(rightId, neighbour.id) + neighbour.handicap);
            }
            ENDING[rightId] = cost;
        }
        return cost;
    }

    /** The right context of a noun that ends in this character, which decides between 이 and 가, or 을 and 를. */
    static int afterNoun(char last) {
        if (!Chars.isHangul(last)) {
            return AFTER_FOREIGN;
        }
        return DICTIONARY.getRightId(Chars.finalConsonant(last) == ' ' ? OPEN_NOUN : CLOSED_NOUN);
    }

    private static int unknownRightId(byte characterClass) {
        UnknownDictionary unknown = UnknownDictionary.getInstance();
        IntsRef entries = new IntsRef();
        unknown.lookupWordIds(characterClass, entries);
        return unknown.getRightId(entries.ints[entries.offset]);
    }

    static boolean isVerb(String stem) {
        return find(stem, Tag.VV) >= 0;
    }

    private static int entry(String word, Tag tag) {
        int entry = find(word, tag);
        if (entry < 0) {
            throw new IllegalStateException("Nori's dictionary lacks " + word + "/" + tag);
        }
        return entry;
    }

    /** The likeliest entry that is this one morpheme, or -1. On Lucene 9, a whole family of tags competes. */
    private static int find(String word, Tag tag) {
        TokenInfoFST fst = DICTIONARY.getFST();
        FST.Arc<Long> arc = fst.getFirstArc(new FST.Arc<>());
        int output = 0;
        try {
            for (int i = 0; i < word.length(); i++) {
                if (fst.findTargetArc(word.charAt(i), arc, arc, i == 0, fst.getBytesReader()) == null) {
                    return -1;
                }
                output += arc.output().intValue();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        IntsRef entries = new IntsRef();
        if (arc.isFinal()) {
            DICTIONARY.lookupWordIds(output + arc.nextFinalOutput().intValue(), entries);
        }
        int best = -1;
        for (int i = entries.offset; i < entries.offset + entries.length; i++) {
            int entry = entries.ints[i];
            Tag found = NoriEntries.tag(entry);
            if ((found == tag || found == tag.family())
                    && !NoriEntries.hasParts(entry, word)
                    && (best < 0 || DICTIONARY.getWordCost(entry) < DICTIONARY.getWordCost(best))) {
                best = entry;
            }
        }
        return best;
    }
}
