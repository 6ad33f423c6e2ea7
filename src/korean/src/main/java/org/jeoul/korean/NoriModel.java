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

    static final int AFTER_SPACE = BOUNDARY;
    static final int AFTER_NUMBER = unknownRightId(CharacterDefinition.NUMERIC);
    static final int AFTER_FOREIGN = unknownRightId(CharacterDefinition.ALPHA);

    private static final int VERB_LEFT = DICTIONARY.getLeftId(entry("먹", Tag.VV));

    private NoriModel() {}

    static int connection(int rightId, int leftId) {
        return COSTS.get(rightId, leftId);
    }

    /** The cost of ending a word here, given that a noun, a verb or nothing may follow. */
    static int ending(int rightId) {
        int beforeWord = Math.min(connection(rightId, NOUN_LEFT), connection(rightId, VERB_LEFT));
        return Math.min(beforeWord, connection(rightId, BOUNDARY));
    }

    /** The right context of a noun that ends in this character, which decides between 이 and 가, or 을 and 를. */
    static int afterNoun(char last) {
        if (!Chars.isHangul(last)) {
            return AFTER_FOREIGN;
        }
        return DICTIONARY.getRightId(Chars.hasFinalConsonant(last) ? CLOSED_NOUN : OPEN_NOUN);
    }

    private static int unknownRightId(byte characterClass) {
        UnknownDictionary unknown = UnknownDictionary.getInstance();
        IntsRef entries = new IntsRef();
        unknown.lookupWordIds(characterClass, entries);
        return unknown.getRightId(entries.ints[entries.offset]);
    }

    private static int entry(String word, Tag tag) {
        TokenInfoFST fst = DICTIONARY.getFST();
        FST.Arc<Long> arc = fst.getFirstArc(new FST.Arc<>());
        int output = 0;
        try {
            for (int i = 0; i < word.length(); i++) {
                fst.findTargetArc(word.charAt(i), arc, arc, i == 0, fst.getBytesReader());
                output += arc.output().intValue();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        IntsRef entries = new IntsRef();
        DICTIONARY.lookupWordIds(output + arc.nextFinalOutput().intValue(), entries);
        for (int i = entries.offset; i < entries.offset + entries.length; i++) {
            if (NoriEntries.tag(entries.ints[i]) == tag) {
                return entries.ints[i];
            }
        }
        throw new IllegalStateException("Nori's dictionary lacks " + word + "/" + tag);
    }
}
