package org.jeoul.korean.dictionary;

import org.apache.lucene.analysis.ko.dict.CharacterDefinition;
import org.apache.lucene.analysis.ko.dict.ConnectionCosts;
import org.apache.lucene.analysis.ko.dict.UnknownDictionary;
import org.apache.lucene.util.IntsRef;
import org.jeoul.korean.text.Chars;

/**
 * Nori's costs, and the contexts that stand in for a word's neighbours. Context ids differ between releases of the
 * dictionary, so they are taken from sample entries.
 */
public final class NoriModel {
    private static final ConnectionCosts COSTS = ConnectionCosts.getInstance();
    private static final int BOUNDARY = 0;

    private record Sample(int leftId, int rightId) {}

    private static final Sample OPEN_NOUN = sample("나무", Tag.NNG);
    private static final Sample CLOSED_NOUN = sample("연필", Tag.NNG);
    static final int NOUN_LEFT = OPEN_NOUN.leftId();

    /** Not one of Nori's contexts: it stands for whatever usually precedes a word. */
    public static final int AFTER_SPACE = -1;

    public static final int AFTER_NUMBER = unknownRightId(CharacterDefinition.NUMERIC);
    public static final int AFTER_FOREIGN = unknownRightId(CharacterDefinition.ALPHA);

    /** A context beside a word. The handicaps make words read alone agree best with Nori on running text. */
    private record Neighbour(int id, int handicap) {}

    private static final Neighbour[] PRECEDING = {
        new Neighbour(BOUNDARY, 0),
        new Neighbour(CLOSED_NOUN.rightId(), 1000),
        new Neighbour(sample("는", Tag.ETM).rightId(), 500)
    };
    private static final Neighbour[] FOLLOWING = {
        new Neighbour(BOUNDARY, 1500),
        new Neighbour(NOUN_LEFT, 0),
        new Neighbour(sample("먹", Tag.VV).leftId(), 0),
        new Neighbour(sample("것", Tag.NNB).leftId(), 3000),
        new Neighbour(sample(".", Tag.SF).leftId(), 1000)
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
    public static int afterNoun(char last) {
        if (!Chars.isHangul(last)) {
            return AFTER_FOREIGN;
        }
        return (Chars.finalConsonant(last) == ' ' ? OPEN_NOUN : CLOSED_NOUN).rightId();
    }

    private static int unknownRightId(byte characterClass) {
        UnknownDictionary unknown = UnknownDictionary.getInstance();
        IntsRef entries = new IntsRef();
        unknown.lookupWordIds(characterClass, entries);
        return unknown.getRightId(entries.ints[entries.offset]);
    }

    /** The likeliest entry that is this one morpheme. On Lucene 9, a whole family of tags competes. */
    private static Sample sample(String word, Tag tag) {
        Entries entries = Dictionary.find(word);
        for (int i = 0; entries != null && i < entries.size(); i++) {
            if (entries.isPlain(i) && (entries.tag(i) == tag || entries.tag(i) == tag.family())) {
                return new Sample(entries.leftId(i), entries.rightId(i));
            }
        }
        throw new IllegalStateException("Nori's dictionary lacks " + word + "/" + tag);
    }
}
