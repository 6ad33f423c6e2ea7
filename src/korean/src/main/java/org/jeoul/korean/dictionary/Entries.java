package org.jeoul.korean.dictionary;

import static org.jeoul.korean.dictionary.NoriEntries.DICTIONARY;

import java.util.Arrays;
import java.util.List;
import org.apache.lucene.util.IntsRef;
import org.jspecify.annotations.Nullable;

/**
 * The ways to read one string, cheapest first; none if it only starts longer words. An entry has a cost, and a context
 * on either side for {@link NoriModel#connection}.
 *
 * <p>The lattice's time goes to waiting for memory, so all that it reads is in one small array.
 */
final class Entries {
    private static final int ID = 0;
    private static final int CONTEXTS = 1;
    private static final int COST_AND_TAGS = 2;
    private static final int ENTRY_SIZE = 3;

    /** The characters, if {@link Dictionary} keeps this object. */
    final long key;
    /** Whether a longer word starts with the string. */
    final boolean goesOn;

    private final int[] fields;
    /** Decoded when a path first uses them. The lists are immutable, so threads may race. */
    private final @Nullable List<Morpheme>[] morphemes;

    @SuppressWarnings({"unchecked", "rawtypes", "EnumOrdinal"})
    Entries(long key, boolean goesOn, IntsRef ids) {
        this.key = key;
        this.goesOn = goesOn;
        long[] byCost = new long[ids.length];
        for (int i = 0; i < byCost.length; i++) {
            int id = ids.ints[ids.offset + i];
            byCost[i] = (long) DICTIONARY.getWordCost(id) << 32 | id;
        }
        Arrays.sort(byCost);
        fields = new int[ENTRY_SIZE * byCost.length];
        for (int i = 0; i < byCost.length; i++) {
            int id = (int) byCost[i];
            fields[ENTRY_SIZE * i + ID] = id;
            fields[ENTRY_SIZE * i + CONTEXTS] = DICTIONARY.getLeftId(id) << 16 | DICTIONARY.getRightId(id);
            fields[ENTRY_SIZE * i + COST_AND_TAGS] = DICTIONARY.getWordCost(id) << 16
                    | NoriEntries.tag(id).ordinal() << 1
                    | (NoriEntries.lastTag(id).isGrammar() ? 1 : 0);
        }
        morphemes = new List[byCost.length];
    }

    int size() {
        return fields.length / ENTRY_SIZE;
    }

    int address(int entry) {
        return fields[ENTRY_SIZE * entry + ID];
    }

    int leftId(int entry) {
        return fields[ENTRY_SIZE * entry + CONTEXTS] >>> 16;
    }

    int rightId(int entry) {
        return fields[ENTRY_SIZE * entry + CONTEXTS] & 0xFFFF;
    }

    int cost(int entry) {
        return fields[ENTRY_SIZE * entry + COST_AND_TAGS] >> 16;
    }

    /** The tag of the entry's first morpheme. */
    Tag tag(int entry) {
        return Tag.of((fields[ENTRY_SIZE * entry + COST_AND_TAGS] & 0xFFFF) >> 1);
    }

    boolean endsInGrammar(int entry) {
        return (fields[ENTRY_SIZE * entry + COST_AND_TAGS] & 1) != 0;
    }

    /** Whether the entry can be a part of a compound noun. */
    boolean isNominal(int entry) {
        return tag(entry).isNominal() && !endsInGrammar(entry);
    }

    /** Whether the entry is neither a compound nor an inflected form. */
    boolean isPlain(int entry) {
        return NoriEntries.isPlain(fields[ENTRY_SIZE * entry + ID]);
    }

    /** How an entry in Hanja is read, if the dictionary says. */
    @Nullable
    String reading(int entry) {
        return NoriEntries.reading(fields[ENTRY_SIZE * entry + ID]);
    }

    /** Adds the entry's morphemes, for the occurrence {@code text[start, end)}. */
    void expand(int entry, char[] text, int start, int end, List<Morpheme> path) {
        List<Morpheme> parts = morphemes[entry];
        if (parts == null) {
            parts = NoriEntries.morphemes(fields[ENTRY_SIZE * entry + ID], text, start, end);
            morphemes[entry] = parts;
        }
        for (int i = 0; i < parts.size(); i++) {
            Morpheme part = parts.get(i);
            String term = part.term();
            if (part.start() == 0 && !Inflection.isPossible(term, part.tag(), text, start)) {
                term = new String(text, start, part.end());
            }
            if (part.tag() == Tag.XSN && term.length() == 1 && part.end() == end - start) {
                term = String.valueOf(text[end - 1]); // the dictionary has the 식 of 영국식 as a slip for 씩
            }
            path.add(new Morpheme(term, part.tag(), start + part.start(), start + part.end()));
        }
    }
}
